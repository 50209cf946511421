import { messageOf, quote, Refusal, SECOND } from "@belfry/model";
import { Deployment, GONE_AFTER_MS, type Site } from "./deployment.ts";
import { type Listing, listModules } from "./folder.ts";
import { FolderEvents } from "./folder-events.ts";
import type { GoodVersion } from "./versions.ts";

/** Looking works where no event comes, as on a network volume. Its pace keeps an idle server idle. */
const LOOK_EVERY_MS = { least: 2 * SECOND, perModule: 400 };
const AFTER_EVENT_MS = 50;
/** How long the first slots wait for the modules. A slower module holds up only its own runs. */
const START_WAIT_MS = 3 * SECOND;

/** Keeps this node's modules in step with the folder. */
export class Deployments {
  readonly #all = new Map<string, Deployment>();
  readonly #absentSince = new Map<string, number>();
  readonly #events = new FolderEvents(() => this.#lookWithin(AFTER_EVENT_MS));
  #looking: Promise<void> = Promise.resolve();
  #nextLook: Promise<void> | undefined;
  #planned: { at: number; cancel(): void } | undefined;
  #subfolders: string[] = [];
  #isWatching = true;
  #lastTrouble: string | undefined;

  constructor(private readonly site: Site) {}

  async start(): Promise<void> {
    const { engine, versions, node, clock } = this.site;
    const onRecord = engine.sources.list().filter((it) => it.kind === "module" && it.node === node);
    for (const name of [...versions.names(), ...onRecord.map((it) => it.name)]) {
      this.#deploymentOf(name);
      this.#absentSince.set(name, Number.NEGATIVE_INFINITY);
    }
    await new Promise<void>((resolve) => {
      const cancel = clock.after(START_WAIT_MS, resolve);
      void this.#look()
        .then(() => Promise.all([...this.#all.values()].map(({ ready }) => ready)))
        .then(cancel)
        .then(resolve);
    });
  }

  stopWatching(): void {
    this.#isWatching = false;
    this.#planned?.cancel();
    this.#events.watchOnly(new Set());
  }

  async close(): Promise<void> {
    this.stopWatching();
    await this.#looking;
    await Promise.all([...this.#all.values()].map((deployment) => deployment.stop()));
  }

  /** What is in the folder at this moment, if it loads. */
  async latest(module: string): Promise<GoodVersion | undefined> {
    await this.#look();
    const deployment = this.#all.get(module);
    for (let awaited: unknown; awaited !== deployment?.working; await awaited) awaited = deployment?.working;
    return deployment?.current;
  }

  async find(module: string, method: string): Promise<GoodVersion> {
    await this.#all.get(module)?.ready;
    const known = this.#all.get(module)?.current;
    // The file may have been saved a moment ago.
    const version = known?.methods.includes(method) ? known : await this.latest(module);
    if (version) return version;
    const { problem } = this.#all.get(module) ?? {};
    if (problem) throw new Refusal("conflict", `The module ${quote(module)} does not load. ${problem}`);
    throw new Refusal("notFound", `There is no module ${quote(module)} in ${this.site.folder}.`);
  }

  #lookWithin(delayMs: number): void {
    const { clock } = this.site;
    const at = clock.elapsed() + delayMs;
    if (!this.#isWatching || (this.#planned && this.#planned.at <= at)) return;
    this.#planned?.cancel();
    const cancel = clock.after(delayMs, () => {
      this.#planned = undefined;
      void this.#look();
    });
    this.#planned = { at, cancel };
  }

  /** One at a time. All who ask before the next has begun share it. */
  #look(): Promise<void> {
    this.#nextLook ??= this.#looking.then(async () => {
      this.#nextLook = undefined;
      if (!this.#isWatching) return;
      const inputs = [...this.#all.values()].flatMap(({ folders }) => folders);
      this.#events.watchOnly(new Set([this.site.folder, ...this.#subfolders, ...inputs]));
      const trouble = await this.#compare().then(() => undefined, messageOf);
      if (trouble && trouble !== this.#lastTrouble) this.site.journal.error(`Watching the modules failed: ${trouble}`);
      this.#lastTrouble = trouble;
      const paceMs = Math.max(LOOK_EVERY_MS.least, LOOK_EVERY_MS.perModule * this.#all.size);
      this.#lookWithin(this.#absentSince.size > 0 ? GONE_AFTER_MS / 4 : paceMs);
    });
    this.#looking = this.#nextLook;
    return this.#looking;
  }

  async #compare(): Promise<void> {
    const { versions, clock } = this.site;
    const listing = await this.#list();
    const modules = typeof listing === "string" ? undefined : listing.modules;
    for (const [name, found] of modules ?? []) {
      this.#absentSince.delete(name);
      if (this.#all.has(name) || !("isDoubtful" in found)) await this.#deploymentOf(name).follow(found);
    }
    for (const [name, deployment] of this.#all) {
      if (modules?.has(name)) continue;
      if (typeof listing === "string") {
        this.#absentSince.delete(name);
        await deployment.follow({ problem: listing });
      } else if (!this.#absentSince.has(name)) this.#absentSince.set(name, clock.elapsed());
      else if (clock.elapsed() - (this.#absentSince.get(name) ?? 0) >= GONE_AFTER_MS) {
        if (await deployment.remove()) this.#all.delete(name);
        this.#absentSince.delete(name);
      }
    }
    if (typeof listing === "string") return;
    if (listing.subfolders.some((path) => !this.#subfolders.includes(path))) this.#lookWithin(AFTER_EVENT_MS);
    this.#subfolders = listing.subfolders;
    if (this.#all.size > 0 && !listing.isEmpty) await versions.rememberFolder(listing.identity);
  }

  /** Or why the folder cannot be believed. */
  async #list(): Promise<Listing | string> {
    const { folder, versions } = this.site;
    const remedy = "To remove the modules for good, leave only a file named .keep in it.";
    try {
      const listing = await listModules(folder);
      if (!listing.isEmpty || listing.identity === versions.folderIdentity) return listing;
      return `${folder} is empty, and not the folder that held the modules. Is its volume mounted? ${remedy}`;
    } catch (error) {
      const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
      return `The folder ${folder} ${isMissing ? "is missing" : `cannot be read (${messageOf(error)})`}. ${remedy}`;
    }
  }

  #deploymentOf(name: string): Deployment {
    const deployment = this.#all.get(name) ?? new Deployment(name, this.site, () => this.#lookWithin(AFTER_EVENT_MS));
    this.#all.set(name, deployment);
    return deployment;
  }
}
