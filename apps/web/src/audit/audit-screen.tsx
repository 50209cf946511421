import "./audit.css";
import type { AuditEntry, AuditKind } from "@belfry/model";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { Link, useNavigate, useSearch } from "@tanstack/react-router";
import { ScrollText, SearchX, X } from "lucide-react";
import { useId, useState } from "react";
import { POLLED_AT_TOP } from "../api/polling.ts";
import { paged } from "../api/reads.ts";
import { JobNames } from "../job/job-names.tsx";
import { Empty } from "../ui/empty.tsx";
import { EndlessList } from "../ui/endless-list.tsx";
import { Inspector } from "../ui/inspector.tsx";
import { SearchBox } from "../ui/search-box.tsx";
import { AuditDetails } from "./audit-details.tsx";
import { AuditRow, auditHeading } from "./audit-row.tsx";
import { KINDS } from "./deed-words.ts";

const idOf = ({ id }: AuditEntry) => String(id);

function NoEntries({ filtered }: { filtered: boolean }) {
  return filtered ? (
    <Empty icon={SearchX} title="No entry matches" text="Who and name must be given in full.">
      <Link to="/audit" className="button">
        Clear the filters
      </Link>
    </Empty>
  ) : (
    <Empty icon={ScrollText} title="Nothing has been done yet" text="Every change will leave an entry here." />
  );
}

/** Everybody who has been in the list so far, since a name that is half typed empties it. */
function ActorNames({ id, entries = [] }: { id: string; entries?: AuditEntry[] }) {
  const [seen, setSeen] = useState<ReadonlySet<string>>(new Set());
  const actors = new Set([...seen, ...entries.map(({ actor }) => actor)]);
  if (actors.size > seen.size) setSeen(actors);
  return (
    <datalist id={id}>
      {[...actors].map((actor) => (
        <option key={actor} value={actor} />
      ))}
    </datalist>
  );
}

export function AuditScreen() {
  const search = useSearch({ from: "/audit" });
  const { actor = "", kind, name = "", entry } = search;
  const navigate = useNavigate({ from: "/audit" });
  const narrow = (change: typeof search) => navigate({ search: (now) => ({ ...now, ...change }), replace: true });
  const filtered = Boolean(actor || kind || name);
  const query = useInfiniteQuery({
    ...paged<AuditEntry>(["instance"], "/audit", { actor: actor.trim(), kind, name: name.trim(), limit: 50 }),
    ...POLLED_AT_TOP,
    placeholderData: keepPreviousData,
  });
  const [actorsId, namesId] = [useId(), useId()];

  return (
    <div className="split">
      <div className="pane">
        <div className="toolbar audit-toolbar">
          <h1>Audit</h1>
          <SearchBox label="Who" list={actorsId} value={actor} onChange={(actor) => narrow({ actor })} />
          <ActorNames id={actorsId} entries={query.data} />
          <SearchBox label="Name" shortcut="/" list={namesId} value={name} onChange={(name) => narrow({ name })} />
          <JobNames id={namesId} typed={name} />
          <select
            aria-label="Kind"
            value={kind ?? ""}
            onChange={({ target }) => narrow({ kind: target.value as AuditKind })}
          >
            <option value="">Any kind</option>
            {Object.entries(KINDS).map(([value, words]) => (
              <option key={value} value={value}>
                {words}
              </option>
            ))}
          </select>
          {filtered && (
            <Link to="/audit" search={{ entry }} className="button quiet">
              <X />
              Clear
            </Link>
          )}
        </div>
        <EndlessList
          label="Audit"
          query={query}
          keyOf={idOf}
          heading={auditHeading}
          empty={<NoEntries filtered={filtered} />}
        >
          {(item) => <AuditRow entry={item} selected={item.id === entry} />}
        </EndlessList>
      </div>
      {entry && (
        <Inspector
          label="Entry"
          subject={String(entry)}
          onClose={() => navigate({ search: (now) => ({ ...now, entry: undefined }) })}
        >
          <AuditDetails id={entry} />
        </Inspector>
      )}
    </div>
  );
}
