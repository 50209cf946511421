import { leadingCopy, type Source, toInstant, type WatchedSource, writeSource } from "@belfry/model";
import type { Actor, Engine } from "../engine-api.ts";
import { entryName } from "../instance/sources.ts";
import type { Step } from "../ledger.ts";
import type { Parts } from "../parts.ts";
import { apply } from "./apply.ts";
import { deleteJobs } from "./delete-jobs.ts";
import type { Desk } from "./desk.ts";

const MOST_NOTES = 200;

export function sourceDesk(deskOf: (actor: Actor) => Desk, { instance, node }: Parts): Engine["sources"] {
  const deskFor = ({ kind, name }: Source) => deskOf({ name: `the ${kind} ${name}` });

  const copiesOf = (source: Source) => instance.current.sources.of(writeSource(source));
  const ownCopy = (source: Source) => copiesOf(source).find((it) => it.node === node);

  async function record(step: Step, source: Source, change: Partial<WatchedSource>): Promise<void> {
    const blank = { kind: source.kind, name: source.name, node, loadedAt: null, problem: null, notes: [], methods: [] };
    const value = JSON.stringify({ ...blank, ...ownCopy(source), ...change } satisfies WatchedSource);
    await step.tables.entries.put({ kind: "source", name: entryName(node, source), value, updatedAt: step.now });
    await instance.reload(step, { sources: true });
  }

  return {
    list: () => [...instance.current.sources.all],

    troubleOf: (source) => instance.current.sources.troubleOf(writeSource(source), instance.current.roster),

    load(source, bundle, { notes = [], methods = [], digest, secrets } = {}) {
      const isOutdated =
        digest && digest === ownCopy(source)?.digest && digest !== leadingCopy(copiesOf(source))?.digest;
      if (isOutdated) return apply(deskFor(source), {}, { after: (step) => record(step, source, { problem: null }) });
      return apply(deskFor(source), bundle, {
        source,
        secrets,
        prune: true,
        after: (step) => {
          const gravestFirst = ["error", "warning", "info"].flatMap((level) =>
            notes.filter((it) => it.level === level),
          );
          const loadedAt = toInstant(step.now);
          return record(step, source, {
            loadedAt,
            problem: null,
            methods,
            digest,
            notes: gravestFirst.slice(0, MOST_NOTES),
          });
        },
      });
    },

    fail: (source, problem) =>
      deskFor(source).change((step) => record(step, source, { problem: instance.current.masker.mask(problem) })),

    release: (source, options) =>
      deskFor(source).change(async (step) => {
        const key = writeSource(source);
        const { sources, roster } = instance.current;
        const isElsewhere = sources.of(key).some((it) => it.node !== node && roster.get(it.node)?.holder);
        if (options?.deleteJobs && !isElsewhere) {
          await deleteJobs(
            step,
            deskFor(source),
            await step.tables.jobs.ofSource(key),
            `Its ${source.kind} was removed.`,
          );
        }
        await step.tables.entries.remove("source", entryName(node, source));
        await instance.reload(step, { sources: true });
      }),
  };
}
