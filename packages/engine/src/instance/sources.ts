import {
  BUILT_IN_MODULE,
  didYouMean,
  type JobSource,
  leadingCopy,
  type ModuleAction,
  quote,
  readSource,
  type SavedJob,
  type Source,
  type WatchedSource,
  writeSource,
} from "@belfry/model";
import type { Roster } from "../cluster/roster.ts";

const listNodes = (names: string[]) => names.map((name) => quote(name)).join(", ");

export const entryName = (node: string, source: Source) => `${node} ${writeSource(source)}`;

/** The files and modules that nodes watch. A source is named by its `writeSource` text. */
export class WatchedSources {
  private readonly bySource = new Map<string, WatchedSource[]>();

  constructor(readonly all: readonly WatchedSource[]) {
    for (const watched of all) this.bySource.set(writeSource(watched), [...this.of(writeSource(watched)), watched]);
  }

  /** One for each node that watches it. */
  of(source: string | null): readonly WatchedSource[] {
    return (source !== null && this.bySource.get(source)) || [];
  }

  view(source: string | null = null): JobSource | null {
    return source === null ? null : { ...readSource(source), watched: this.of(source).length > 0 };
  }

  /** A node that is away cannot report that its copy was mended, so it has no say while another is present. */
  troubleOf(source: string | null, roster: Roster) {
    const copies = this.of(source);
    const present = copies.filter(({ node }) => roster.get(node)?.holder);
    const leader = leadingCopy(copies);
    const behind = present.filter(({ loadedAt, digest }) => loadedAt !== null && digest !== leader?.digest);
    const others = listNodes(behind.map(({ node }) => node));
    return {
      problem: (present.length > 0 ? present : copies).find(({ problem }) => problem !== null)?.problem ?? undefined,
      difference:
        leader && behind.length > 0
          ? `The jobs of ${quote(leader.name)} follow its version on the node ${quote(leader.node)}, but another ` +
            `runs on ${others}. Give every node the same modules.`
          : undefined,
    };
  }

  /** What is amiss with a job's file, or with the module that it calls. */
  warningFor({ action, queue, node }: SavedJob, source: string | null, roster: Roster): string | null {
    const { problem } = this.troubleOf(source, roster);
    if (problem) return `Its ${this.view(source)?.kind} does not load, so the last good version runs. ${problem}`;
    if (action.type !== "module") return null;
    if (action.module === BUILT_IN_MODULE.name) return lackOfMethod(action, BUILT_IN_MODULE.methods);

    const module = writeSource({ kind: "module", name: action.module });
    const trouble = this.troubleOf(module, roster);
    const loaded = this.of(module).filter(({ loadedAt }) => loadedAt !== null);
    if (loaded.length === 0) {
      return trouble.problem
        ? `The module ${quote(action.module)} does not load, so its runs will fail. ${trouble.problem}`
        : `There is no module ${quote(action.module)} yet, so its runs will fail. Put it in the modules folder.`;
    }
    const without = roster.members
      .map(({ name }) => name)
      .filter((name) => roster.isTakenBy(name, queue, node) && !loaded.some((it) => it.node === name));
    if (without.length > 0) {
      const remedy = 'Give every node the same modules, or name one that has it in "node".';
      return `The module ${quote(action.module)} is missing on ${listNodes(without)}, where its runs will fail. ${remedy}`;
    }
    const methods = loaded.flatMap((it) => it.methods);
    return lackOfMethod(action, methods) ?? trouble.difference ?? null;
  }
}

function lackOfMethod({ module, method }: ModuleAction, methods: readonly string[]): string | null {
  if (methods.includes(method)) return null;
  return `The module ${quote(module)} has no method ${quote(method)}, so its runs will fail.${didYouMean(method, methods)}`;
}
