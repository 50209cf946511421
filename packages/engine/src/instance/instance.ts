import {
  type Calendar,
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
import type { Step } from "../ledger.ts";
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

  async vars(tables: Tables) {
    const entries = await tables.entries.all("variable");
    return { vars: Object.fromEntries(entries.map(({ name, value }) => [name, value])) };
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
  Loaded<"general"> & Loaded<"queues"> & Loaded<"calendars"> & Loaded<"vars"> & Loaded<"secrets">
>;

export class Instance {
  private constructor(
    public current: Snapshot,
    private readonly vault: Vault | undefined,
  ) {}

  /** Without a vault, the secrets stay sealed and out of reach. */
  static async load(tables: Tables, vault?: Vault): Promise<Instance> {
    const snapshot = {
      ...(await sections.general(tables)),
      ...(await sections.queues(tables)),
      ...(await sections.calendars(tables)),
      ...(await sections.vars(tables)),
      ...(await sections.secrets(tables, vault)),
    };
    return new Instance(snapshot, vault);
  }

  /** Reads the sections that `step` has changed. The result becomes current when it commits. */
  async reload(step: Step, changed: Partial<Record<Section, boolean>>): Promise<Snapshot> {
    let snapshot = this.current;
    for (const section of Object.keys(changed) as Section[]) {
      if (!changed[section]) continue;
      snapshot = { ...snapshot, ...(await sections[section](step.tables, this.vault)) };
      step.touched.instance = true;
    }
    step.afterCommit(() => {
      this.current = snapshot;
    });
    return snapshot;
  }
}
