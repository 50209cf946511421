import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempDisposable } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createPerformer, type PerformerOptions } from "@belfry/actions";
import { systemClock as clock, createEngine } from "@belfry/engine";
import { Job, read, Secret } from "@belfry/model";
import { openSqliteStore } from "@belfry/store";
import { RunTally } from "./watching/run-tally.ts";

/** After the small one, V8 takes note of what a new engine does only once. */
const DRILLS = [
  { jobs: 50, runs: 100, every: "100ms" },
  { jobs: 1100, runs: 8000, every: "200ms" },
];
const TEMPLATED_CALL = {
  type: "http",
  url: "{{ vars.base }}/{{ params.id }}",
  headers: { key: "{{ secrets.KEY }}", slot: "{{ run.slot }}" },
};
/** Setting a drill up and taking it down cannot be cut short. */
const LEAST_TIME_MS = 700;
const MARGIN_MS = 600;
const ANSWER = "HTTP/1.1 200 OK\r\nKeep-Alive: timeout=5\r\nContent-Length: 2\r\n\r\nok";

type Modules = PerformerOptions["modules"];

const silence = () => {};
const journal = { debug: silence, info: silence, warn: silence, error: silence };

/**
 * V8 optimises code only once it has run some thousand times, which makes a server's first herd half as slow again as
 * its second. So a few small herds are run beforehand, by another engine on a throw-away store, to a listener of our
 * own. It aims to be over before the real one, `inMs` from now. Answers with the number of runs that succeeded.
 */
export async function warmUp(inMs: number, modules: Modules, signal: AbortSignal): Promise<number> {
  const endsAt = clock.elapsed() + inMs - MARGIN_MS;
  let runs = 0;
  for (const size of DRILLS) {
    if (signal.aborted || endsAt - clock.elapsed() < LEAST_TIME_MS) break;
    runs += await drill(size, endsAt, modules, signal);
  }
  return runs;
}

/** The clock and the tally are the server's own kinds, since V8 discards its work when it meets another. */
async function drill(size: (typeof DRILLS)[number], endsAt: number, modules: Modules, signal: AbortSignal) {
  await using folder = await mkdtempDisposable(join(tmpdir(), "belfry-warm-up-"));
  await using undo = new AsyncDisposableStack();
  const listener = createServer((socket) => socket.on("data", () => socket.write(ANSWER)).on("error", silence));
  await once(listener.listen(0, "127.0.0.1"), "listening");
  undo.defer(() => void listener.close());

  const store = await openSqliteStore(join(folder.path, "belfry.db"), { now: clock.now() });
  undo.defer(() => store.close());
  const performer = createPerformer({ clock, environment: {}, modules });
  undo.defer(() => performer.close());

  const observer = new RunTally();
  const own = { node: "warm-up", timezone: "UTC", secretKey: randomBytes(32) };
  const engine = await createEngine({ store, performer, clock, journal, observer, ...own });
  await engine.start();
  undo.defer(() => engine.stop());

  const base = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
  const plain = read(Job, {
    name: "_",
    schedules: [{ every: size.every }],
    action: { type: "http", url: `${base}/` },
  });
  const templated = read(Job, { ...plain, params: { id: "1" }, action: TEMPLATED_CALL });
  const jobs = Array.from({ length: size.jobs }, (_, n) => ({ ...(n % 4 ? plain : templated), name: `${n}` }));
  const secrets = new Map([["KEY", new Secret("long enough to be masked")]]);
  await engine.apply({ jobs, vars: { base }, settings: { minInterval: size.every } }, { secrets });

  const runs = () => observer.outcomes.get("succeeded") ?? 0;
  await new Promise<void>((resolve) => {
    undo.defer(clock.after(endsAt - clock.elapsed(), resolve));
    engine.onChange(() => (runs() >= size.runs || signal.aborted) && resolve());
  });
  return runs();
}
