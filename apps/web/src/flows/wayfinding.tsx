import { MiniMap, Panel } from "@xyflow/react";
import { runLook } from "../run/run-words.ts";
import { useShownFlow } from "./shown-flow.ts";

/** A list and a map, for a flow too large to take in at once. */
export function Wayfinding() {
  const { jobs, steps, open } = useShownFlow();
  const lookOf = (name: string) => {
    const step = steps?.get(name);
    return step && runLook(step.lead);
  };
  return (
    <>
      <Panel position="top-left">
        <select
          aria-label="Go to a job"
          value=""
          onChange={({ target }) => open({ [steps?.has(target.value) ? "job" : "edit"]: target.value })}
        >
          <option value="">Go to a job</option>
          {[...jobs.keys()].map((name) => (
            <option key={name} value={name}>
              {[name, lookOf(name)?.word].filter(Boolean).join(" · ")}
            </option>
          ))}
        </select>
      </Panel>
      <MiniMap pannable style={{ width: 260, height: 96 }} nodeClassName={({ id }) => lookOf(id)?.tone ?? ""} />
    </>
  );
}
