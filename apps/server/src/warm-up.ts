import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createPerformer, type PerformerOptions } from "@belfry/actions";
import { createEngine, systemClock } from "@belfry/engine";
import { type Clock, HOUR, Job, read } from "@belfry/model";
import { openSqliteStore } from "@belfry/store";

const JOBS = 1000;
const ROUNDS = 4;
const LEAST_TIME_MS = 1200;
const MARGIN_MS = 300;
const ANSWER = "HTTP/1.1 200 OK\r\nKeep-Alive: timeout=5\r\nContent-Length: 2\r\n\r\nok";

const silence = () => {};
const journal = { debug: silence, info: silence, warn: silence, error: silence };

/**
 * V8 optimises code only once it has run some thousand times, which makes a server's first herd half as slow again as
 * its second. So a few small herds are run beforehand, by another engine on a throw-away store, to a listener of our
 * own. It aims to be over before the real one, `inMs` from now. Answers with the number of runs.
 */
export async function warmUp(inMs: number, modules: PerformerOptions["modules"]): Promise<number> {
  if (inMs < LEAST_TIME_MS) return 0;
  const endsAt = systemClock.elapsed() + inMs - MARGIN_MS;
  const undoSteps: (() => unknown)[] = [];
  try {
    const folder = await mkdtemp(join(tmpdir(), "belfry-warm-up-"));
    undoSteps.push(() => rm(folder, { recursive: true, force: true }));
    const listener = createServer((socket) => socket.on("data", () => socket.write(ANSWER)).on("error", silence));
    await once(listener.listen(0, "127.0.0.1"), "listening");
    undoSteps.push(() => listener.close());

    let shift = -Date.now();
    const clock: Clock = { ...systemClock, now: () => Date.now() + shift };
    const store = await openSqliteStore(join(folder, "belfry.db"), { now: 0 });
    undoSteps.push(() => store.close());
    const performer = createPerformer({ clock, environment: {}, modules });
    undoSteps.push(() => performer.close());

    let [runs, endRound] = [0, silence];
    const observer = { started: silence, decided: () => void (++runs % JOBS === 0 && endRound()) };
    const own = { node: "warm-up", timezone: "UTC", secretKey: randomBytes(32) };
    const engine = await createEngine({ store, performer, clock, journal, observer, ...own });
    await engine.start();
    undoSteps.push(() => engine.stop());

    const action = { type: "http", url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}/` };
    const plain = read(Job, { name: "_", schedules: [{ cron: "0 * * * *" }], action });
    const templates = { url: `${action.url}{{ params.id }}`, headers: { slot: "{{ run.slot }}" } };
    const templated = read(Job, { ...plain, params: { id: "1" }, action: { ...action, ...templates } });
    const jobs = Array.from({ length: JOBS }, (_, n) => ({ ...(n % 4 ? plain : templated), name: `${n}` }));
    await engine.apply({ jobs });

    for (let [round, tookMs] = [0, 0]; round < ROUNDS && clock.elapsed() + tookMs < endsAt; round++) {
      const began = clock.elapsed();
      const ended = new Promise<void>((resolve) => {
        endRound = resolve;
        undoSteps.push(clock.after(endsAt - began, resolve));
      });
      shift += HOUR;
      // Any change wakes the loop.
      await engine.apply({ jobs: [] });
      await ended;
      tookMs = clock.elapsed() - began;
    }
    return runs;
  } finally {
    for (const undo of undoSteps.reverse()) await undo();
  }
}
