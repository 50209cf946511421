import { useQuery } from "@tanstack/react-query";
import { reads } from "../api/reads.ts";
import { Time } from "../time/times.tsx";
import { TextField } from "../ui/field.tsx";
import { NamedTable } from "../ui/named-table.tsx";

export function SecretsScreen() {
  return (
    <div className="page">
      <NamedTable
        title="Secrets"
        about="Stored encrypted, masked in logs, and never shown again. A job writes {{ secrets.NAME }}."
        noun="secret"
        collection="secrets"
        query={useQuery(reads.secrets)}
        columns={{ "Last set": ({ updatedAt }) => <Time at={updatedAt} /> }}
        toBody={(typed) => ({ value: typed("value") })}
        afterDelete="A job, hook or channel that still uses it fails from then on."
        fields={(secret) => (
          <TextField
            path="value"
            label={secret ? "New value" : "Value"}
            hint={secret ? "It replaces the old one for good." : "It is kept exactly as typed, line breaks included."}
            code
            rows={2}
            required
          />
        )}
      />
    </div>
  );
}
