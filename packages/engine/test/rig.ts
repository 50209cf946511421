import { Bundle, DAY, Job, read } from "@belfry/model";
import { createPerformer } from "../../actions/src/index.ts";
import { emptyDatabase } from "../../store/test/databases.ts";
import { createEngine } from "../src/index.ts";
import { TestClock } from "../src/time/test-clock.ts";

const KEY = Buffer.alloc(32, 7);

/**
 * Actions that the test plays by hand. A command's text says what it does: "ok" and "fail" end at once,
 * "hang" waits for `finish` or a stop, and "deaf" ignores a polite stop. An http action hangs in its own lane.
 */
function puppets(calls, reclaimed, clock) {
  const real = createPerformer({ clock, environment: {} });
  return {
    prepare(action) {
      if (action.type === "heartbeat" || action.type === "approval") return real.prepare(action);
      if (action.run === "unreadable" && calls.breakPlans) throw new Error("no such thing");
      return {
        lane: action.type === "http" ? action.url : "command",
        laneWidth: (settings) => (action.type === "http" ? 4 : settings.maxCommands),
        defaultTimeoutMs: null,
        wait: action.callback ? { kind: "callback", limitMs: DAY } : undefined,
        secretNames: Object.keys(action.env ?? {}),
        credentials: action.stdin ? [action.stdin] : [],
        async endLeftovers(runId, trace) {
          reclaimed.push({ runId, trace });
          return trace ? "Its process was ended." : undefined;
        },
        start(attempt) {
          let resolve;
          const outcome = new Promise((it) => (resolve = it));
          const { run, params, upstream } = attempt.scope;
          const call = { ...run, params, upstream, attempt: run.attempt, context: attempt, stops: [], isOver: false };
          call.finish = (result = { succeeded: true }) => {
            call.isOver = true;
            resolve(result);
          };
          call.fail = (more = {}) => call.finish({ succeeded: false, reason: "It broke.", ...more });
          calls.push(call);
          if (action.run === "ok" || action.run === "unreadable") call.finish();
          if (action.run === "fail") call.fail();
          const stop = (atOnce) => {
            call.stops.push(atOnce ? "kill" : "term");
            if (atOnce || action.run !== "deaf") call.fail();
          };
          return { outcome, stop };
        },
      };
    },
    close: async () => {},
  };
}

/** Counts a store's calls that are under way, so that the clock can wait for them. */
function watch(store, pending) {
  for (const part of [store, store.sharing ?? {}, ...Object.values(store).filter((value) => value?.session)]) {
    const names = part === store ? ["transact", "checkpoint"] : Object.getOwnPropertyNames(Object.getPrototypeOf(part));
    for (const name of names.filter((name) => name !== "constructor" && name !== "__proto__")) {
      const method = part[name];
      part[name] = (...args) => {
        const result = method.apply(part, args);
        if (!(result instanceof Promise)) return result;
        pending.count++;
        return result.finally(() => pending.count--);
      };
    }
  }
  return store;
}

/** A real engine on a real store, with a clock that the test moves. */
export async function startRig(start = "2027-03-01T12:00:00Z", options = {}, database = undefined) {
  const rig = makeRig({
    database: database ?? (await emptyDatabase()),
    calls: [],
    reclaimed: [],
    pending: { count: 0 },
  });
  await rig.boot(start, options);
  return rig;
}

function makeRig(shared) {
  const rig = { ...shared, journal: [] } as any;
  const note = (message) => rig.journal.push(message);

  /** Another node on the same database, started if a time is given. */
  rig.another = async (at, options) => {
    const other = makeRig(shared);
    if (at) await other.boot(at, options);
    return other;
  };
  rig.boot = async (at, options = {}) => {
    rig.clock = new TestClock(at, () => rig.pending.count > 0);
    rig.pending.count++;
    rig.store = watch(await rig.database.open().finally(() => rig.pending.count--), rig.pending);
    rig.engine = await createEngine({
      store: rig.store,
      clock: rig.clock,
      performer: puppets(rig.calls, rig.reclaimed, rig.clock),
      journal: { debug: note, info: note, warn: note, error: note },
      node: "here",
      timezone: "UTC",
      secretKey: KEY,
      // Longer than any test lets its clock stand still.
      leaseMs: 100_000 * DAY,
      ...options,
    });
    await rig.engine.start();
    await rig.pass();
  };
  /** Nothing more is written, as after a SIGKILL. */
  rig.crash = () => rig.store.close();
  rig.stop = async () => {
    await rig.engine.stop();
    await rig.store.close();
  };
  rig.pass = (ms = 0) => rig.clock.advance(ms);
  rig.jump = async (ms) => {
    rig.clock.jump(ms);
    await rig.pass(1000);
  };

  const withAction = ({ does = "ok", ...job }) => ({ name: "job", action: { type: "command", run: does }, ...job });
  rig.save = async (job = {}, expected = undefined) => {
    const saved = await rig.engine.jobs.save(read(Job, withAction(job)), expected);
    await rig.pass();
    return saved.job;
  };
  rig.bundle = ({ jobs = [], ...rest }) => read(Bundle, { jobs: jobs.map(withAction), ...rest });
  rig.apply = async (bundle, options = undefined) => {
    const applied = await rig.engine.apply(rig.bundle(bundle), options);
    await rig.pass();
    return applied;
  };
  rig.run = async (name = "job", request = {}) => {
    const run = await rig.engine.runs.start(name, request);
    await rig.pass();
    return run;
  };
  rig.finish = async (call, outcome = undefined) => {
    call.finish(outcome);
    await rig.pass();
  };
  rig.job = (name = "job") => rig.engine.jobs.get(name);
  rig.get = (run) => rig.engine.runs.get(run.id);
  /** Oldest first. */
  rig.runs = async (job = "job") => {
    const runs = [];
    for (let cursor; cursor !== null;) {
      const page = await rig.engine.runs.list({ job, limit: 1000, cursor });
      runs.push(...page.items);
      cursor = page.cursor;
    }
    return runs.reverse();
  };
  /** Each record as "12:01:00 succeeded" or "12:02:00-12:05:00 skipped x4". */
  rig.story = async (job = "job") =>
    (await rig.runs(job)).map(({ slot, lastSlot, count, status, trigger }) => {
      const when = slot ? timeOf(slot) : trigger;
      return count > 1 ? `${when}-${timeOf(lastSlot)} ${status} x${count}` : `${when} ${status}`;
    });
  rig.open = () => rig.calls.filter((call) => !call.isOver);

  return rig;
}

export const timeOf = (instant) => instant.slice(11, 19);
export const minutely = [{ cron: "* * * * *" }];
