import { useQuery } from "@tanstack/react-query";
import { reads } from "../api/reads.ts";
import { NODE_WORDS, POLICY_WORDS } from "../job/policy-words.ts";
import { Fold, JobSelect, JobText, optionsOf } from "./controls/draft-fields.tsx";
import { JobRows } from "./controls/job-rows.tsx";
import { rowsOf } from "./draft/codecs.ts";
import { entryOf } from "./draft/draft.ts";
import { useDraft } from "./draft/use-draft.ts";

export function PolicyFields() {
  const { data: queues = [] } = useQuery(reads.queues);
  const { data: nodes = [] } = useQuery(reads.nodeNames);
  const queueNames = optionsOf(["default", ...queues.map(({ name }) => name)]);
  const { draft } = useDraft();
  const attempts = Number(entryOf(draft, "retry.attempts"));
  const parameters = [...rowsOf(entryOf(draft, "params")), ...rowsOf(entryOf(draft, "matrix"))].map(([name]) => name);
  return (
    <>
      <Fold title="Policies" about="Overlap, missed slots, crashes, timeout, queue, node">
        <div className="side-by-side">
          <JobSelect
            path="overlap"
            label="If still running"
            options={POLICY_WORDS.overlap}
            hint="When a slot comes before the last run has ended."
          />
          <JobSelect
            path="onCrash"
            label="After a crash"
            options={POLICY_WORDS.onCrash}
            hint="Run it again only if twice does no harm."
          />
          <JobSelect
            path="missed"
            label="Missed slots"
            options={POLICY_WORDS.missed}
            hint="Those that passed while Belfry was down."
          />
          <JobText
            path="missedWithin"
            label="Catch up within"
            placeholder="Any time"
            hint="Older missed slots are only recorded."
          />
          <JobText
            path="timeout"
            label="Timeout"
            placeholder="5m for a call, none for a command"
            hint="An attempt that takes longer is ended. A wait counts, and gets 24h without it."
          />
          <JobText path="jitter" label="Jitter" placeholder="0s" hint="A steady delay of up to this, to spread load." />
          <JobSelect
            path="queue"
            label="Queue"
            options={queueNames}
            usual="default"
            hint="Limits how many runs execute at once."
          />
          <JobText
            path="node"
            label="Node"
            list="nodes"
            placeholder="any"
            hint="Run on any free node, the primary, all (a run on each), or the one you name."
          />
          <datalist id="nodes">
            {[...NODE_WORDS.keys(), ...nodes].map((name) => (
              <option key={name} value={name} label={NODE_WORDS.get(name)} />
            ))}
          </datalist>
          <JobSelect
            path="enabled"
            label="State"
            options={{ true: "Enabled", false: "Disabled" }}
            hint="A disabled job has no slots at all."
          />
        </div>
      </Fold>
      <Fold
        title="Retries"
        about={attempts > 1 ? `Up to ${attempts} attempts` : "Try a failed run again, with a growing delay"}
      >
        <div className="side-by-side">
          <JobText path="retry.attempts" label="Attempts" placeholder="1" hint="In all, the first included." />
          <JobText
            path="retry.delay"
            label="First delay"
            placeholder="10s"
            hint="The wait before the second attempt."
          />
          <JobText path="retry.factor" label="Factor" placeholder="2" hint="Each wait is this many times the last." />
          <JobText path="retry.maxDelay" label="Longest delay" placeholder="1h" hint="Where the waits stop growing." />
        </div>
      </Fold>
      <Fold title="Parameters" about={parameters.join(", ") || "Values for templates, and a matrix of them"}>
        <JobRows
          path="params"
          label="Parameters"
          jsonOr="Text"
          literal
          add="Add a parameter"
          hint="Templates read them as {{ params.NAME }}. For a number, a list or an object, choose JSON."
        />
        <JobRows
          path="matrix"
          label="Matrix"
          jsonOr="With commas"
          literal
          add="Add a dimension"
          hint="Each combination of the values makes a run, which has them as parameters."
        />
      </Fold>
    </>
  );
}
