import {
  BUILT_IN_MODULE,
  didYouMean,
  type JobSource,
  quote,
  readSource,
  type SavedJob,
  type Source,
  type WatchedSource,
  writeSource,
} from "@belfry/model";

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

  /** What is amiss with a job's file, or with the module that it calls. */
  warningFor({ action }: SavedJob, source: string | null): string | null {
    const broken = this.of(source).find(({ problem }) => problem !== null);
    if (broken) return `Its ${broken.kind} does not load, so the last good version runs. ${broken.problem}`;
    if (action.type !== "module") return null;

    const isBuiltIn = action.module === BUILT_IN_MODULE.name;
    const loaded = this.of(writeSource({ kind: "module", name: action.module })).filter((it) => it.loadedAt !== null);
    if (!isBuiltIn && loaded.length === 0) {
      return `There is no module ${quote(action.module)} yet, so its runs will fail. Put it in the modules folder.`;
    }
    const methods: readonly string[] = isBuiltIn ? BUILT_IN_MODULE.methods : loaded.flatMap((it) => it.methods);
    if (methods.includes(action.method)) return null;
    return `The module ${quote(action.module)} has no method ${quote(action.method)}, so its runs will fail.${didYouMean(action.method, methods)}`;
  }
}
