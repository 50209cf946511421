import type { HornbillParam } from "@belfry/model";
import { ArrowDown, ArrowUp, X } from "lucide-react";
import { IconButton } from "../../ui/buttons.tsx";
import { TextField } from "../../ui/field.tsx";
import { JobText, type Typing, useItems } from "../controls/draft-fields.tsx";
import { AddRow } from "../controls/job-rows.tsx";
import { WithSecret } from "../controls/secret-dialog.tsx";

interface ListProps {
  path: string;
  /** The number of the group that they are in, such as "2.1". */
  group?: string;
  params: HornbillParam[];
  onChange(params: HornbillParam[]): void;
}

/** A row is made as a value or as a group and stays one, so none can have both. */
function ParamList({ path, group, params, onChange }: ListProps) {
  const moved = (param: HornbillParam, from: number, to: number) => params.toSpliced(from, 1).toSpliced(to, 0, param);

  function rowOf(param: HornbillParam, index: number) {
    const at = `${path}[${index}]`;
    const number = group ? `${group}.${index + 1}` : String(index + 1);
    const set = (changes: Partial<HornbillParam>) => onChange(params.with(index, { ...param, ...changes }));
    const text = (key: "name" | "value", column: string) => ({
      path: `${at}.${key}`,
      label: `${column} of parameter ${number}`,
      placeholder: column,
      code: true,
      rows: 1,
      value: param[key] ?? "",
      onChange: ({ target }: Typing) => set({ [key]: target.value }),
    });
    const value = text("value", "Value");
    const move = (to: number) => ({ disabled: !params[to], onClick: () => onChange(moved(param, index, to)) });
    return (
      <div key={index} className="rows">
        <div className="cells">
          <TextField alsoFor={[at, `${at}.params`]} {...text("name", "Name")} />
          {(param.value !== undefined || !param.params) && (
            <WithSecret label={value.label} use="part" topic={param.name}>
              <TextField {...value} />
            </WithSecret>
          )}
          <div className="row-buttons">
            <IconButton icon={ArrowUp} label={`Move parameter ${number} up`} {...move(index - 1)} />
            <IconButton icon={ArrowDown} label={`Move parameter ${number} down`} {...move(index + 1)} />
            <IconButton
              icon={X}
              label={`Remove parameter ${number}`}
              onClick={() => onChange(params.toSpliced(index, 1))}
            />
          </div>
        </div>
        {param.params && (
          <fieldset className="rows nested" aria-label={`Inside parameter ${number}`}>
            <ParamList
              path={`${at}.params`}
              group={number}
              params={param.params}
              onChange={(inner) => set({ params: inner })}
            />
          </fieldset>
        )}
      </div>
    );
  }

  return (
    <>
      {params.map(rowOf)}
      <div className="actions">
        <AddRow onAdd={() => onChange([...params, { name: "", value: "" }])}>Add a value</AddRow>
        <AddRow onAdd={() => onChange([...params, { name: "", params: [] }])}>Add a group</AddRow>
      </div>
    </>
  );
}

export function HornbillFields() {
  const [params, setParams] = useItems<HornbillParam>("action.params");
  return (
    <>
      <div className="side-by-side">
        <JobText
          path="action.instance"
          alsoFor={["action"]}
          label="Instance"
          code
          placeholder="acme"
          hint="Its id, or the address of its API."
        />
        <JobText path="action.apiKey" label="API key" code secret="whole" placeholder="{{ secrets.NAME }}" />
      </div>
      <JobText path="action.service" label="Service" code placeholder="apps/com.hornbill.servicemanager/Incidents" />
      <JobText path="hornbill:action.method" label="Method" code placeholder="logIncident" />
      <fieldset className="rows">
        <legend>Parameters of the method</legend>
        <ParamList path="action.params" params={params} onChange={setParams} />
        <p className="note">
          Sent in this order, and a name may repeat. A value is a template, or a date such as nowPlus::2::days.
        </p>
      </fieldset>
    </>
  );
}
