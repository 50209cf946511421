import { type Source, toInstant, type WatchedSource, writeSource } from "@belfry/model";
import type { Engine } from "../engine-api.ts";
import { entryName } from "../instance/sources.ts";
import type { Step } from "../ledger.ts";
import { apply } from "./apply.ts";
import { deleteJobs } from "./delete-jobs.ts";
import type { Desk } from "./desk.ts";

const MOST_NOTES = 200;

export function sourceDesk(desk: Desk): Engine["sources"] {
  const { instance, node } = desk;

  async function record(step: Step, source: Source, change: Partial<WatchedSource>): Promise<void> {
    const before = instance.current.sources.of(writeSource(source)).find((it) => it.node === node);
    const blank = { kind: source.kind, name: source.name, node, loadedAt: null, problem: null, notes: [], methods: [] };
    const value = JSON.stringify({ ...blank, ...before, ...change } satisfies WatchedSource);
    await step.tables.entries.put({ kind: "source", name: entryName(node, source), value, updatedAt: step.now });
    await instance.reload(step, { sources: true });
  }

  return {
    list: () => [...instance.current.sources.all],

    load: (source, bundle, { notes = [], methods = [], secrets } = {}) =>
      apply(desk, bundle, {
        source,
        secrets,
        prune: true,
        after: (step) => {
          const gravestFirst = ["error", "warning", "info"].flatMap((level) =>
            notes.filter((it) => it.level === level),
          );
          const loadedAt = toInstant(step.now);
          return record(step, source, { loadedAt, problem: null, methods, notes: gravestFirst.slice(0, MOST_NOTES) });
        },
      }),

    fail: (source, problem) =>
      desk.change((step) => record(step, source, { problem: instance.current.masker.mask(problem) })),

    release: (source, options) =>
      desk.change(async (step) => {
        const key = writeSource(source);
        const { sources, roster } = instance.current;
        const isElsewhere = sources.of(key).some((it) => it.node !== node && roster.get(it.node)?.holder);
        if (options?.deleteJobs && !isElsewhere) {
          await deleteJobs(step, desk, await step.tables.jobs.ofSource(key), `Its ${source.kind} was removed.`);
        }
        await step.tables.entries.remove("source", entryName(node, source));
        await instance.reload(step, { sources: true });
      }),
  };
}
