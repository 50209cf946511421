import { useQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { Download } from "lucide-react";
import { useState } from "react";
import { apiUrl, toQueryString } from "../api/request.ts";
import { flowReads } from "../flows/flow-reads.ts";
import { CheckField, SelectField } from "../ui/field.tsx";

export function ExportForm() {
  const { flow = "" } = useSearch({ from: "/transfer" });
  const navigate = useNavigate({ from: "/transfer" });
  const [withValues, setWithValues] = useState(false);
  const [format, setFormat] = useState("yaml");
  const { data: flows } = useQuery(flowReads.list);
  const names = [...(flows?.map(({ name }) => name) ?? []), flow].filter(Boolean);
  return (
    <div className="card form">
      <div className="side-by-side">
        <SelectField
          path="flow"
          label="What to export"
          options={{
            "": "Everything, with the settings",
            ...Object.fromEntries(names.map((name) => [name, `The flow of ${name}`])),
          }}
          value={flow}
          onChange={({ target }) => navigate({ search: { flow: target.value }, replace: true })}
        />
        <SelectField
          path="format"
          label="Format"
          options={{ yaml: "YAML", json: "JSON" }}
          value={format}
          onChange={({ target }) => setFormat(target.value)}
        />
      </div>
      <CheckField
        path="values"
        label="Include the variables' values"
        hint="Without them, the import asks for those that are missing."
        checked={withValues}
        onChange={({ target }) => setWithValues(target.checked)}
      />
      <footer>
        <p />
        <a
          className="button primary"
          download
          href={apiUrl(`/export${toQueryString({ flow, format, values: withValues ? "true" : "" })}`)}
        >
          <Download />
          Download
        </a>
      </footer>
    </div>
  );
}
