import type { WatchedSource } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { whole } from "../api/reads.ts";
import { SOURCE_STATES } from "../modules/source-states.ts";
import { Time } from "../time/times.tsx";
import { Unread } from "../ui/empty.tsx";
import { StatusLabel } from "../ui/status.tsx";
import { Notes } from "./notes.tsx";

function WatchedFile({ name, node, loadedAt, problem, notes }: WatchedSource) {
  const look = SOURCE_STATES[problem === null ? "loaded" : loadedAt ? "stale" : "broken"];
  return (
    <li>
      <header>
        <div>
          <code>{name}</code>
          <p className="note">
            On {node}
            {loadedAt && (
              <>
                {" · Loaded: "}
                <Time at={loadedAt} />
              </>
            )}
          </p>
        </div>
        <StatusLabel {...look} />
        <Link to="/" search={{ source: `file:${name}` }} className="button">
          Its jobs
        </Link>
      </header>
      {problem && <pre className={`callout ${look.tone}`}>{problem}</pre>}
      <Notes label={`Notes on ${name}`} notes={notes} />
    </li>
  );
}

export function WatchedFiles() {
  const { data: sources, error } = useQuery(whole<WatchedSource>(["instance"], "/sources"));
  if (!sources) return <Unread error={error} />;
  const files = sources.filter(({ kind }) => kind === "file");
  if (files.length === 0) {
    return (
      <p className="card none">
        No file is watched. Start the server with <code>--jobs FILE</code> to keep jobs as code.
      </p>
    );
  }
  return (
    <ul className="card watched-files" aria-label="Watched files">
      {files.map((file) => (
        <WatchedFile key={`${file.node} ${file.name}`} {...file} />
      ))}
    </ul>
  );
}
