import type { AddressInfo } from "node:net";
import { createPerformer } from "@belfry/actions";
import { createEngine, type Engine, systemClock } from "@belfry/engine";
import { messageOf } from "@belfry/model";
import { openAlerts } from "./alerts.ts";
import { buildApp } from "./app.ts";
import { writeClientFile } from "./data/client-file.ts";
import { refuseIfServed } from "./data/folder-lock.ts";
import { openData } from "./data/open-data.ts";
import { withReaderThread } from "./importing/reader.ts";
import { JobFiles } from "./job-files/job-files.ts";
import { openModules } from "./modules/modules.ts";
import { isEveryAddress, localUrl, tryAddress } from "./process/address.ts";
import type { Configuration } from "./process/configuration.ts";
import { greeting, invitation } from "./process/greeting.ts";
import { hostTimezone } from "./process/host-timezone.ts";
import { createJournal, type Journal } from "./process/journal.ts";
import { openAccess } from "./sign-in/access.ts";
import { newToken } from "./sign-in/tokens.ts";
import { warmUp } from "./warm-up.ts";
import { keepPinging } from "./watching/ping.ts";
import { callMonitor } from "./watching/ping-call.ts";
import { RunTally } from "./watching/run-tally.ts";

const SOUND_TOKEN_LENGTH = 16;

/** Where the built product lies. */
export interface Installation {
  /** Holds the `belfry` command, for jobs that call it. */
  binFolder: string;
  webRoot: string;
}

/** Accompanies a node from before its first run until after its last. */
export type Companion = (
  engine: Engine,
  journal: Journal,
) => {
  /** Is shown the greeting, without the sign-in link, and answers with lines to add. */
  greet(greeting: string): string[];
  stop(): Promise<void>;
};

export interface RunningNode {
  engine: Engine;
  journal: Journal;
  greeting: string;
  /** Waits for running attempts, with the dashboard still up, and then closes everything. */
  stop(): Promise<void>;
}

/** Opens the data, binds the port and starts the engine. If a step fails, the earlier ones are undone. */
export async function startNode(
  configuration: Configuration,
  installation: Installation,
  accompany?: Companion,
): Promise<RunningNode> {
  const { folder, port, orAnyPort, queues, dryRun, debug, adminToken, isDropIn = false } = configuration;
  const timezone = hostTimezone();
  const host = await tryAddress(configuration.host, orAnyPort ? 0 : port).catch((error) => {
    // Most often the port is taken by this very installation, and another port would be bad advice.
    if (!dryRun) refuseIfServed(folder);
    throw error;
  });

  let mask = (text: string) => text;
  let clock = systemClock;
  const journal = createJournal({
    clock: { now: () => clock.now() },
    debug,
    // The tool that the drop-in replaces prints text, wherever it goes.
    format: configuration.logFormat ?? (isDropIn || process.stdout.isTTY ? "text" : "json"),
    mask: (text) => mask(text),
    output: console,
  });
  if (adminToken && adminToken.length < SOUND_TOKEN_LENGTH) {
    journal.warn('BELFRY_ADMIN_TOKEN is short enough to guess. Make one with "openssl rand -hex 32".');
  }

  const undoSteps: (() => unknown)[] = [];
  const stopping = new AbortController();
  const stop = async () => {
    stopping.abort();
    for (const undo of undoSteps.splice(0).reverse()) await undo();
  };

  try {
    const data = await openData(configuration, clock, journal);
    undoSteps.push(data.close);
    let hasJoined = false;
    undoSteps.push(() => hasJoined || data.withdraw());
    const { store, node, secretKey, postgres } = data;
    clock = data.clock;

    const commandDefaults = { env: { BELFRY_DATA: folder.path }, extraPath: installation.binFolder };
    const modules = await openModules({ configuration, installation, clock, journal, node });
    undoSteps.push(() => modules.close());
    const performer = createPerformer({ clock, environment: process.env, commandDefaults, modules });
    undoSteps.push(() => performer.close());
    const tally = new RunTally();
    const engine = await createEngine({
      store,
      performer,
      clock,
      journal,
      node,
      timezone,
      secretKey,
      queues,
      dryRun,
      debug,
      observer: tally,
      onFirstHerdAhead(inMs) {
        const done = warmUp(inMs, modules, stopping.signal).catch((error) =>
          journal.debug(`The warm-up failed: ${messageOf(error)}`),
        );
        undoSteps.unshift(() => done);
      },
    });
    mask = (text) => engine.mask(text);
    const alerts = openAlerts({ engine, store, clock, journal });
    undoSteps.push(alerts.stop);
    const companion = accompany?.(engine, journal);
    undoSteps.push(() => companion?.stop());

    const clientToken = newToken();
    const access = openAccess({
      store,
      clock,
      journal,
      oidc: configuration.oidc,
      dryRun,
      bearerTokens: { "the command line's token": clientToken, ...(adminToken && { "the admin token": adminToken }) },
    });
    const { promise: started, resolve: announceStart } = Promise.withResolvers<void>();
    const app = await buildApp({
      engine,
      alerts,
      tally,
      ...access,
      clock,
      journal,
      modules,
      started,
      webRoot: installation.webRoot,
    });
    undoSteps.push(() => app.close());
    await app.listen({ host, port }).catch((error) => {
      if (orAnyPort && error.code === "EADDRINUSE") return app.listen({ host, port: 0 });
      throw error;
    });

    const url = localUrl(app.server.address() as AddressInfo);
    if (!dryRun) undoSteps.push(await writeClientFile(folder, { url, token: clientToken }));
    // `belfry login-link` finds only the real server, so a dry run always prints a link.
    const signInLink =
      dryRun || !(await store.signIns.anySessionEver()) ? await access.signIn.makeLink(url) : undefined;

    const paths = configuration.jobs;
    const jobFiles = new JobFiles({ engine, clock, journal, withReader: withReaderThread, paths, isDropIn });
    await engine.start({
      ownUrl: url,
      async beforeFirstSlot() {
        // From here on the key may seal secrets, so it stays even if a file is refused.
        hasJoined = true;
        undoSteps.push(() => engine.stop());
        undoSteps.push(() => modules.stopWatching());
        await modules.deploy(engine);
        await jobFiles.deploy();
      },
    });
    undoSteps.push(jobFiles.watch());
    alerts.start(url);
    announceStart();
    undoSteps.push(keepPinging({ engine, clock, journal, get: callMonitor }));

    const facts = { url, onEveryAddress: isEveryAddress(host), dataFolder: folder.path, postgres, queues };
    const overview = await greeting(engine, { ...facts, listsAll: isDropIn });
    const lines = [overview, ...(companion?.greet(overview) ?? []), ...(signInLink ? [invitation(signInLink)] : [])];
    return { engine, journal, greeting: lines.join("\n"), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
