import { useQuery } from "@tanstack/react-query";
import { reads } from "../api/reads.ts";
import { TextField } from "../ui/field.tsx";
import { NamedTable } from "../ui/named-table.tsx";

export function VariablesScreen() {
  return (
    <div className="page">
      <NamedTable
        title="Variables"
        about="Text that many jobs share, such as a server's address. A job writes {{ vars.NAME }}."
        noun="variable"
        collection="vars"
        query={useQuery(reads.variables)}
        columns={{ Value: ({ value }) => <code className="clip">{value}</code> }}
        toBody={(typed) => ({ value: typed("value") })}
        afterDelete="A job that still uses it fails from then on."
        fields={(variable) => (
          <TextField
            path="value"
            label="Value"
            hint="Anyone who is signed in can read it. A password belongs under Secrets."
            code
            rows={2}
            defaultValue={variable?.value}
          />
        )}
      />
    </div>
  );
}
