import { once } from "node:events";
import { inspect } from "node:util";
import { setFlagsFromString } from "node:v8";
import { type Companion, type Installation, startNode } from "./node.ts";
import { type Configuration, readConfiguration, type ServeFlags } from "./process/configuration.ts";
import { listenForStopSignals } from "./process/stop-signals.ts";
import { waitingNotice } from "./process/stopping.ts";

/** Jobs go on when the terminal is closed, or whoever read the output has gone. */
function outliveTheTerminal(): void {
  const ignore = () => {};
  process.on("SIGHUP", ignore);
  process.stdout.on("error", ignore);
  process.stderr.on("error", ignore);
}

/** Runs `belfry serve` in this process, from start to exit. */
export async function serve(flags: ServeFlags, installation: Installation): Promise<never> {
  return runServer(readConfiguration(flags, process.env), installation);
}

export async function runServer(
  configuration: Configuration,
  installation: Installation,
  companion?: Companion,
): Promise<never> {
  outliveTheTerminal();
  // Left alone, V8 lets garbage grow to four times the live heap, and a flood of output makes a lot of it.
  setFlagsFromString("--heap-growing-percent=100");
  const signals = listenForStopSignals();
  const stopAsked = once(signals, "signal");
  const echoOver = once(signals, "settled");

  const node = await startNode(configuration, installation, companion);
  const { engine, journal } = node;
  process.on("uncaughtException", (error) => {
    journal.error(`Belfry stops after an unexpected error: ${inspect(error)}`);
    process.exit(1);
  });
  journal.print(node.greeting);

  await stopAsked;
  journal.info("Stopping: nothing more will start.");
  // The notice invites a second signal, so it waits until one would be believed.
  void echoOver.then(() => {
    const notice = waitingNotice(engine);
    if (notice) journal.info(notice);
  });
  signals.once("signal", () => {
    journal.info("Interrupting the running attempts.");
    engine.interrupt();
    signals.once("signal", () => process.exit(1));
  });
  await node.stop();
  journal.info("Stopped.");
  process.exit(0);
}
