import "./review.css";
import { type JobChange, type Planned, plural } from "@belfry/model";
import { Equal, Minus, Plus, TriangleAlert } from "lucide-react";
import { useState } from "react";
import { Time } from "../time/times.tsx";
import { faultsOf } from "../ui/field.tsx";
import { JobDiff } from "../ui/job-diff.tsx";
import { asTree, isSame, keysOfBoth } from "./draft/tree.ts";
import type { Check } from "./use-check.ts";

const FATES = {
  coming: { word: "New", icon: Plus, tone: "good" },
  going: { word: "Dropped", icon: Minus, tone: "bad" },
  staying: { word: "Stays", icon: Equal, tone: "muted" },
};

const HAS_ROOM = "(width >= 1100px) and (height >= 760px)";

function UpcomingRuns({ change }: { change: JobChange }) {
  const runs = (["coming", "going", "staying"] as const)
    .flatMap((fate) => change[fate].map((at) => ({ at, ...FATES[fate] })))
    .sort((a, b) => a.at.localeCompare(b.at));
  if (runs.length === 0) return <p className="muted">It has no upcoming runs, before or after.</p>;
  return (
    <ol className="timetable" aria-label="Upcoming runs">
      {runs.map(({ at, word, icon: Icon, tone }) => (
        <li key={at}>
          <Time at={at} full />
          <span className={`status ${tone}`}>
            {word}
            <Icon />
          </span>
        </li>
      ))}
    </ol>
  );
}

function inWords({ before, after, coming, going }: JobChange): string {
  const [was, is] = [asTree(before), asTree(after)];
  const changed = keysOfBoth(is, was).filter((key) => !isSame(was[key], is[key]));
  const runs = `of the next runs, ${coming.length} new and ${going.length} dropped`;
  return `${changed.join(", ")} · ${coming.length + going.length > 0 ? runs : "the upcoming runs stay"}`;
}

function Missing({ planned: { missingSecrets, missingVars } }: { planned: Planned }) {
  const names = [...missingSecrets.map((name) => `secrets.${name}`), ...missingVars.map((name) => `vars.${name}`)];
  if (names.length === 0) return null;
  return (
    <p className="review missing" role="status">
      <TriangleAlert className="warn" />
      The job needs {plural(names.length, "value")} that nobody has set, and fails until then: {names.join(", ")}
    </p>
  );
}

// It takes room from the form, perhaps from under the field that is being typed in.
const keepFocusInView = () => document.activeElement?.scrollIntoView({ block: "nearest" });

/** Stands above the Save button and follows the typing, so that a look before saving costs no step. */
export function Review({ check: { data, error, isFetching }, isNew }: { check: Check; isNew: boolean }) {
  const [open, setOpen] = useState(() => matchMedia(HAS_ROOM).matches);
  const change = data?.planned.changes[0];
  const [fault] = faultsOf(error);
  const trouble = fault ? `Not ready: ${fault.path && `${fault.path}: `}${fault.message}` : error?.message;
  return (
    <>
      {data && <Missing planned={data.planned} />}
      {!isNew && (
        <details
          className="review"
          aria-label="What saving changes"
          aria-busy={isFetching}
          open={open}
          onToggle={({ currentTarget }) => {
            setOpen(currentTarget.open);
            keepFocusInView();
          }}
        >
          <summary>
            <strong>What saving changes</strong>
            <span className="muted clip">{trouble ?? (change ? inWords(change) : data && "Nothing")}</span>
          </summary>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which must work by keyboard */}
          <section tabIndex={0} aria-label="Changes and upcoming runs">
            {change ? (
              <>
                <JobDiff before={change.before} after={change.after} />
                <UpcomingRuns change={change} />
              </>
            ) : (
              <p className="muted">
                {error
                  ? "The changes appear here once the job can be saved."
                  : data && "The job is as it was saved, so no revision is made."}
              </p>
            )}
          </section>
        </details>
      )}
    </>
  );
}
