import type { Performer } from "@belfry/model";
import type { EngineOptions } from "./engine-api.ts";
import { Instance } from "./instance/instance.ts";
import { assemble } from "./parts.ts";
import { followZoneData } from "./slots/zone-data.ts";

const RESTORED = "Belfry was restored from a backup that is older than this slot; it may have run before the restore.";
const UNFINISHED = "It had not finished when the backup was made, so its outcome is unknown.";

/** Restoring executes nothing, so actions need not be read. */
const idlePerformer: Performer = {
  prepare: () => ({
    lane: "",
    laneWidth: () => 0,
    defaultTimeoutMs: null,
    secretNames: [],
    credentials: [],
    start() {
      throw new Error("Nothing runs during a restore.");
    },
  }),
  close: async () => {},
};

/** Makes a restored store safe to serve: paused, with nothing from before or since the backup left to start. */
export async function holdAfterRestore({ store, clock }: Pick<EngineOptions, "store" | "clock">): Promise<void> {
  const silence = () => {};
  const journal = { debug: silence, info: silence, warn: silence, error: silence };
  const options = { store, clock, journal, performer: idlePerformer, node: "", timezone: "UTC" };
  const parts = assemble(options, await Instance.load(store));
  const { ledger, settler, stager } = parts;
  // What followed these runs may have run already.
  settler.chains = undefined;
  await ledger.commit(
    async (step) => {
      await step.tables.entries.put({ kind: "instance", name: "paused", value: "true", updatedAt: step.now });
      await followZoneData(step, parts);
      await stager.bringAllUpToDate(step, { ignoreJitter: true, hold: { status: "missed", reason: RESTORED } });
      await settler.withdraw(step, await step.tables.runs.unfinished(), "interrupted", UNFINISHED);
      // Whoever restores knows what was missed and cut short.
      step.events.length = 0;
      await step.tables.alertMemory.forgetUnsent(step.now);
    },
    { exclusive: true },
  );
}
