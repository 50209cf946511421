import type { ModuleView } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { whole } from "../../api/reads.ts";
import { SelectField } from "../../ui/field.tsx";
import { JobSelect, optionsOf, useEntry } from "../controls/draft-fields.tsx";
import { JobRows } from "../controls/job-rows.tsx";
import { useDraft } from "../draft/use-draft.ts";

const USUAL_METHOD = "run";

export function ModuleFields() {
  const { draft, change } = useDraft();
  const { data: modules, error } = useQuery(whole<ModuleView>(["instance"], "/modules"));
  const chosen = String(useEntry("action.module")[0]);
  const find = (module: string) => modules?.find(({ name }) => name === module);
  const methodsOf = (module: string) => find(module)?.methods.map(({ name }) => name) ?? [];

  function choose(module: string) {
    const methods = methodsOf(module);
    const method = methods.includes(USUAL_METHOD) ? USUAL_METHOD : (methods[0] ?? "");
    change({ entries: { ...draft.entries, "action.module": module, "module:action.method": method } });
  }

  const noneYet = modules?.length === 0 && (
    <>
      There is none yet. <Link to="/modules">Modules</Link> says where they go.
    </>
  );
  return (
    <>
      <div className="side-by-side">
        <SelectField
          path="action.module"
          alsoFor={["action"]}
          label="Module"
          options={{ ...optionsOf([chosen, ...(modules ?? []).map(({ name }) => name)].sort()), "": "Choose one" }}
          hint={error?.message ?? find(chosen)?.problem ?? noneYet}
          value={chosen}
          onChange={({ target }) => choose(target.value)}
        />
        <JobSelect
          path="module:action.method"
          label="Method"
          options={optionsOf(methodsOf(chosen))}
          usual={USUAL_METHOD}
        />
      </div>
      <JobRows
        path="action.args"
        label="Arguments"
        unnamed="Argument"
        jsonOr="Text"
        add="Add an argument"
        hint="Passed after ctx. Text is a template; for a number, a list or an object, choose JSON."
      />
    </>
  );
}
