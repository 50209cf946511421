import type { JobSource } from "@belfry/model";
import { Link } from "@tanstack/react-router";
import { LockKeyhole } from "lucide-react";
import { Section } from "../ui/facts.tsx";

const ORIGINS = { file: "From the file", module: "From the module", import: "Imported from" };

export function JobOwner({ source: { kind, name, watched } }: { source: JobSource }) {
  return (
    <Section title="Source">
      <p>
        {ORIGINS[kind]}{" "}
        <Link to="/" search={{ source: `${kind}:${name}` }} className="link underlined" title="List its jobs">
          {name}
        </Link>
      </p>
      {!watched && <p className="note">Belfry does not watch it. Applying it again overwrites what you change here.</p>}
    </Section>
  );
}

/** Stands in for the buttons that a watched job lacks. */
export function OwnedNote({ source: { kind, name } }: { source: JobSource }) {
  return (
    <p className="owned-note note">
      <LockKeyhole />
      <span>
        Belfry watches the {kind} <code>{name}</code>, and would undo a change made here. Edit, rename, roll back or
        delete the job there.
      </span>
    </p>
  );
}
