import type { AddressInfo } from "node:net";
import { createPerformer } from "@belfry/actions";
import { createEngine, type Engine, systemClock } from "@belfry/engine";
import { buildApp } from "./app.ts";
import { writeClientFile } from "./data/client-file.ts";
import { refuseIfServed } from "./data/folder-lock.ts";
import { openData } from "./data/open-data.ts";
import { openModules } from "./modules/modules.ts";
import { isEveryAddress, localUrl, tryAddress } from "./process/address.ts";
import type { Configuration } from "./process/configuration.ts";
import { greeting } from "./process/greeting.ts";
import { hostTimezone } from "./process/host-timezone.ts";
import { createJournal, type Journal } from "./process/journal.ts";
import { SignIn } from "./sign-in/sign-in.ts";
import { newToken } from "./sign-in/tokens.ts";

const SOUND_TOKEN_LENGTH = 16;

/** Where the built product lies. */
export interface Installation {
  /** Holds the `belfry` command, for jobs that call it. */
  binFolder: string;
  webRoot: string;
}

export interface RunningNode {
  engine: Engine;
  journal: Journal;
  greeting: string;
  /** Waits for running attempts, with the dashboard still up, and then closes everything. */
  stop(): Promise<void>;
}

/** Opens the data, binds the port and starts the engine. If a step fails, the earlier ones are undone. */
export async function startNode(configuration: Configuration, installation: Installation): Promise<RunningNode> {
  const { folder, port, queues, dryRun, debug, adminToken } = configuration;
  const timezone = hostTimezone();
  const host = await tryAddress(configuration.host, port).catch((error) => {
    // Most often the port is taken by this very installation, and another port would be bad advice.
    if (!dryRun) refuseIfServed(folder);
    throw error;
  });

  let mask = (text: string) => text;
  let clock = systemClock;
  const journal = createJournal({
    clock: { now: () => clock.now() },
    debug,
    mask: (text) => mask(text),
    output: console,
  });
  if (adminToken && adminToken.length < SOUND_TOKEN_LENGTH) {
    journal.warn('BELFRY_ADMIN_TOKEN is short enough to guess. Make one with "openssl rand -hex 32".');
  }

  const undoSteps: (() => unknown)[] = [];
  const stop = async () => {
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
    });
    mask = (text) => engine.mask(text);

    const clientToken = newToken();
    const signIn = new SignIn({
      store,
      clock,
      dryRun,
      bearerTokens: { "the command line's token": clientToken, ...(adminToken && { "the admin token": adminToken }) },
    });
    let announceStart = () => {};
    const started = new Promise<void>((resolve) => {
      announceStart = resolve;
    });
    const app = await buildApp({ engine, signIn, clock, journal, started, webRoot: installation.webRoot });
    undoSteps.push(() => app.close());
    await app.listen({ host, port });

    const url = localUrl(app.server.address() as AddressInfo);
    if (!dryRun) undoSteps.push(await writeClientFile(folder, { url, token: clientToken }));
    // `belfry login-link` finds only the real server, so a dry run always prints a link.
    const signInLink = dryRun || !(await store.signIns.anySessionEver()) ? await signIn.makeLink(url) : undefined;

    await engine.start({ ownUrl: url, beforeFirstSlot: () => modules.deploy(engine) });
    hasJoined = true;
    undoSteps.push(() => engine.stop());
    undoSteps.push(() => modules.stopWatching());
    announceStart();

    const facts = { url, onEveryAddress: isEveryAddress(host), dataFolder: folder.path, postgres, queues, signInLink };
    return { engine, journal, greeting: await greeting(engine, facts), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
