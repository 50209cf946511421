import {
  type Calendar,
  type Channel,
  DEFAULT_QUEUE,
  parseDuration,
  type Queue,
  type Secret,
  type SecretView,
  type Settings,
  type SettingsChange,
  toInstant,
  withDefaultSettings,
} from "@belfry/model";
import { compileCalendar, type Exceptions } from "@belfry/schedule";
import type { Tables } from "@belfry/store";
import { createMasker, type Masker } from "@belfry/template";
import { type Member, Roster } from "../cluster/roster.ts";
import type { Step } from "../ledger.ts";
import { WatchedSources } from "./sources.ts";
import type { Vault } from "./vault.ts";

export interface QueueRules {
  document: Queue;
  paused: boolean;
  concurrency: number;
  rate: { limit: number; perMs: number } | undefined;
}

/** A shorter secret is masked only in the jobs that use it: hiding every "1" in every log would help nobody. */
const MASKED_EVERYWHERE_FROM = 6;

const sections = {
  async general(tables: Tables) {
    const chosenSettings: SettingsChange = JSON.parse((await tables.entries.get("instance", "settings")) ?? "{}");
    const settings: Settings = withDefaultSettings(chosenSettings);
    return { chosenSettings, settings, paused: (await tables.entries.get("instance", "paused")) === "true" };
  },

  async queues(tables: Tables) {
    const stored = await tables.queues.all();
    const queues = new Map<string, QueueRules>();
    for (const row of [{ name: DEFAULT_QUEUE, document: `{"name":"${DEFAULT_QUEUE}"}`, paused: 0 }, ...stored]) {
      const document: Queue = JSON.parse(row.document);
      queues.set(row.name, {
        document,
        paused: row.paused === 1,
        concurrency: document.concurrency ?? Number.POSITIVE_INFINITY,
        rate: document.rate && { limit: document.rate.limit, perMs: parseDuration(document.rate.per) },
      });
    }
    return { queues: queues as ReadonlyMap<string, QueueRules> };
  },

  async calendars(tables: Tables) {
    const calendars = (await tables.entries.all("calendar")).map((entry): Calendar => JSON.parse(entry.value));
    const exceptions: ReadonlyMap<string, Exceptions> = new Map(calendars.map((it) => [it.name, compileCalendar(it)]));
    return { calendars, exceptions };
  },

  async roster(tables: Tables) {
    const members = (await tables.nodes.all()).map(
      ({ name, holder, state, isPrimary, queues }): Member => ({
        name,
        holder,
        state,
        isPrimary: isPrimary === 1,
        queues: JSON.parse(queues ?? "null"),
      }),
    );
    return { roster: new Roster(members) };
  },

  async channels(tables: Tables) {
    const entries = await tables.entries.all("channel");
    const channels: ReadonlyMap<string, Channel> = new Map(entries.map(({ name, value }) => [name, JSON.parse(value)]));
    return { channels };
  },

  async sources(tables: Tables) {
    return { sources: new WatchedSources((await tables.entries.all("source")).map(({ value }) => JSON.parse(value))) };
  },

  async vars(tables: Tables) {
    const entries = await tables.entries.all("variable");
    return { vars: Object.fromEntries(entries.map(({ name, value }) => [name, JSON.parse(value) as string])) };
  },

  async secrets(tables: Tables, vault: Vault | undefined) {
    const entries = await tables.entries.all("secret");
    const secrets: ReadonlyMap<string, Secret> = new Map(
      vault && entries.map(({ name, value }) => [name, vault.open(name, value)]),
    );
    const values = [...secrets.values()].map((secret) => secret.reveal());
    const masker: Masker = createMasker(values.filter(isMaskedEverywhere));
    const secretViews = entries.map(({ name, updatedAt }): SecretView => ({ name, updatedAt: toInstant(updatedAt) }));
    return { secrets, secretViews, masker };
  },
};

export function isMaskedEverywhere(secretValue: string): boolean {
  return secretValue.length >= MASKED_EVERYWHERE_FROM;
}

type Section = keyof typeof sections;
type Loaded<Name extends Section> = Awaited<ReturnType<(typeof sections)[Name]>>;

/** Everything but jobs and runs, as it stood at one commit. It is small, and read for every run. */
export type Snapshot = Readonly<
  Loaded<"general"> &
    Loaded<"queues"> &
    Loaded<"calendars"> &
    Loaded<"roster"> &
    Loaded<"channels"> &
    Loaded<"sources"> &
    Loaded<"vars"> &
    Loaded<"secrets">
>;

/** How often each section has changed. Comparing them tells a node what another has changed. */
type Versions = Partial<Record<Section, number>>;

const SECTIONS = Object.keys(sections) as Section[];

async function readVersions(tables: Tables): Promise<Versions> {
  return JSON.parse((await tables.entries.get("instance", "versions")) ?? "{}");
}

async function readSections(
  tables: Tables,
  vault: Vault | undefined,
  names: readonly Section[],
): Promise<Partial<Snapshot>> {
  const loaded = {};
  for (const name of names) Object.assign(loaded, await sections[name](tables, vault));
  return loaded;
}

export class Instance {
  /** So that a step's second reload builds on its first. */
  private readonly reloaded = new WeakMap<Step, Snapshot>();

  private constructor(
    public current: Snapshot,
    private versions: Versions,
    private readonly vault: Vault | undefined,
  ) {}

  /** Without a vault, the secrets stay sealed and out of reach. */
  static async load(tables: Tables, vault?: Vault): Promise<Instance> {
    const versions = await readVersions(tables);
    return new Instance((await readSections(tables, vault, SECTIONS)) as Snapshot, versions, vault);
  }

  /** Reads the sections that `step`, which must be exclusive, has changed. The result becomes current when it commits. */
  async reload(step: Step, changed: Partial<Record<Section, boolean>>): Promise<Snapshot> {
    const names = SECTIONS.filter((name) => changed[name]);
    if (names.length === 0) return this.reloaded.get(step) ?? this.current;
    const snapshot = {
      ...(this.reloaded.get(step) ?? this.current),
      ...(await readSections(step.tables, this.vault, names)),
    };
    const versions = await readVersions(step.tables);
    for (const name of names) versions[name] = (versions[name] ?? 0) + 1;
    await step.tables.entries.put({
      kind: "instance",
      name: "versions",
      value: JSON.stringify(versions),
      updatedAt: step.now,
    });
    step.touched.instance = true;
    this.reloaded.set(step, snapshot);
    step.afterCommit(() => {
      this.current = snapshot;
      this.versions = versions;
    });
    return snapshot;
  }

  seal(name: string, secret: Secret): string {
    if (!this.vault) throw new Error("A secret needs the secret key.");
    return this.vault.seal(name, secret);
  }

  /** Every node can check it, and nothing need be stored. */
  callbackToken(runId: string, attempt: number): string {
    if (!this.vault) throw new Error("A callback needs the secret key.");
    return `${runId}.${attempt}.${this.vault.sign(`callback ${runId} ${attempt}`)}`;
  }

  async isBehind(tables: Tables): Promise<boolean> {
    return this.changedIn(await readVersions(tables)).length > 0;
  }

  /** Takes in what other nodes have committed. */
  async catchUp({ tables }: Step): Promise<void> {
    const versions = await readVersions(tables);
    const names = this.changedIn(versions);
    if (names.length === 0) return;
    this.current = { ...this.current, ...(await readSections(tables, this.vault, names)) };
    this.versions = versions;
  }

  private changedIn(versions: Versions): Section[] {
    return SECTIONS.filter((name) => versions[name] !== this.versions[name]);
  }
}
