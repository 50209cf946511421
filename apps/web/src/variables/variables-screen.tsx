import { useQuery } from "@tanstack/react-query";
import { reads } from "../api/reads.ts";
import { Time } from "../time/times.tsx";
import { TextField } from "../ui/field.tsx";
import type { Typed } from "../ui/form.tsx";
import { NamedTable } from "../ui/named-table.tsx";

const toValue = (typed: Typed) => ({ value: typed("value") });

export function VariablesScreen() {
  return (
    <div className="page">
      <NamedTable
        title="Variables"
        about="Text that many jobs share. A job writes {{ vars.NAME }}."
        noun="variable"
        collection="vars"
        query={useQuery(reads.variables)}
        columns={{ Value: ({ value }) => <code className="clip">{value}</code> }}
        toBody={toValue}
        fields={(variable) => <TextField path="value" label="Value" code rows={2} defaultValue={variable?.value} />}
      />
      <NamedTable
        title="Secrets"
        about="Stored encrypted, masked in logs, and never shown again. A job writes {{ secrets.NAME }}."
        noun="secret"
        collection="secrets"
        query={useQuery(reads.secrets)}
        columns={{ "Last set": ({ updatedAt }) => <Time at={updatedAt} /> }}
        toBody={toValue}
        fields={(secret) => <TextField path="value" label={secret ? "New value" : "Value"} code rows={2} required />}
      />
    </div>
  );
}
