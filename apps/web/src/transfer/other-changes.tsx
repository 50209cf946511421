import type { Applied } from "@belfry/model";
import { formatCount } from "../ui/counts.ts";
import { Fact } from "../ui/facts.tsx";

const NAMES_SHOWN = 20;

export function listSome(names: readonly string[]): string {
  const rest = names.length - NAMES_SHOWN;
  return names.slice(0, NAMES_SHOWN).join(", ") + (rest > 0 ? ` and ${formatCount(rest)} more` : "");
}

/** What an import makes beside jobs, and all that it overwrites. */
export function OtherChanges({ updated, others }: Applied) {
  const thatAre = (change: string) =>
    others.filter((other) => other.change === change).map(({ kind, name }) => `${kind} ${name}`);
  const added = listSome(thatAre("created"));
  const overwritten = listSome([...thatAre("updated"), ...updated]);
  if (!added && !overwritten) return null;
  return (
    <dl className="facts">
      <Fact label="Also adds">{added}</Fact>
      <Fact label="Overwrites">{overwritten && <strong className="warn">{overwritten}</strong>}</Fact>
    </dl>
  );
}
