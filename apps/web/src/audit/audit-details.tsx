import { type AuditEntry, isRecord, type Page, Refusal } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { one } from "../api/reads.ts";
import { Time } from "../time/times.tsx";
import { Unread } from "../ui/empty.tsx";
import { Fact, JsonSection, Section } from "../ui/facts.tsx";
import { JobDiff } from "../ui/job-diff.tsx";
import { deedWords } from "./deed-words.ts";

const GONE = new Refusal("notFound", "The audit has no such entry. It may be older than the audit is kept.");

/** The two sides may hold their keys in different orders, which is no change. */
function sorted(document: object | null): object | null {
  return JSON.parse(JSON.stringify(document), (_key, value) =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b))) : value,
  );
}

function Changes({ entry: { kind, action, name, before, after } }: { entry: AuditEntry }) {
  if (before === null && after === null) {
    return kind === "secret" && <p className="muted">A secret's value is never recorded.</p>;
  }
  if (before === null && action !== "created" && action !== "updated") {
    return <JsonSection title="Details" value={after} />;
  }
  const asDocument = (value: AuditEntry["after"]) =>
    typeof value === "object" ? sorted(value) : { [action === "renamed" ? "name" : name]: value };
  return (
    <Section title="Changes">
      <JobDiff before={asDocument(before)} after={asDocument(after)} />
    </Section>
  );
}

function Links({ entry }: { entry: AuditEntry }) {
  const { kind, action, runId, actor, name, after } = entry;
  const hasJob = kind === "run" || (kind === "job" && action !== "deleted");
  return (
    <div className="actions">
      {runId && (
        <Link to="/runs/$id" params={{ id: runId }} className="button">
          Open the run
        </Link>
      )}
      {hasJob && (
        <Link to="/jobs/$name" params={{ name: action === "renamed" ? String(after) : name }} className="button">
          Open the job
        </Link>
      )}
      <Link to="/audit" search={{ actor }} className="button">
        All that they did
      </Link>
      {deedWords(entry)[1] && (
        <Link to="/audit" search={{ name }} className="button">
          All about this {kind === "run" ? "job" : kind}
        </Link>
      )}
    </div>
  );
}

export function AuditDetails({ id }: { id: number }) {
  // The audit's cursor is an entry's number, and a page begins below it.
  const { data, error } = useQuery(one<Page<AuditEntry>>(["instance"], `/audit?limit=1&cursor=${id + 1}`));
  const entry = data?.items.find((item) => item.id === id);
  if (!entry) return <Unread error={data ? GONE : error} />;
  return (
    <>
      <header className="item-header">
        <h2 className="clip">{deedWords(entry).join(" ")}</h2>
      </header>
      <div className="scroller padded">
        <dl className="facts">
          <Fact label="Who">{entry.actor}</Fact>
          <Fact label="When">
            <Time at={entry.at} full />
          </Fact>
        </dl>
        <Links entry={entry} />
        <Changes entry={entry} />
      </div>
    </>
  );
}
