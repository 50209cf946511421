import { SECOND } from "@belfry/model";
import { onTestFinished } from "vitest";
import { createSender } from "../../actions/src/index.ts";
import { startTarget } from "../../actions/test/servers.ts";
import { startRig } from "../../engine/test/rig.ts";
import { createAlerting } from "../src/index.ts";

/** Long enough for a lone alert to be raised and sent. */
export const A_MOMENT = 2 * SECOND;

export function alertsOn(rig, { engine = rig.engine, environment = {} } = {}) {
  const awaited =
    (work) =>
    (...args) => {
      rig.pending.count++;
      return work(...args).finally(() => rig.pending.count--);
    };
  const { vigils } = rig.store.aside;
  vigils.outdated = awaited(vigils.outdated.bind(vigils));
  const send = createSender(environment);
  // The clock waits for an answer, unless none will come.
  const post = (url, request) => (url.pathname === "/silent" ? send : awaited(send))(url, request);
  const note = (message) => rig.journal.push(message);
  const alerts = createAlerting({
    engine,
    store: rig.store,
    clock: rig.clock,
    post,
    journal: { warn: note, error: note },
  });
  alerts.start("http://belfry.test");
  return alerts;
}

/** The engine's rig with alerts, and a local server behind the webhooks "ops" and "dev". */
export async function startAlertRig({ notify = [{ channel: "ops" }], ...options }: any = {}) {
  const rig = await startRig(undefined, options);
  rig.statuses = {};
  rig.target = await startTarget(
    ({ url }, response) => url === "/silent" || response.writeHead(rig.statuses[url] ?? 200).end(),
  );
  rig.hook = (name, path = name) => ({ name, type: "webhook", url: `${rig.target.url}/${path}` });
  await rig.apply({ channels: [rig.hook("ops"), rig.hook("dev")], settings: { notify } });
  rig.alerts = alertsOn(rig);
  onTestFinished(async () => void rig.alerts.stop());

  rig.messages = (path = "ops") =>
    rig.target.calls.filter(({ url }) => url === `/${path}`).map(({ body }) => JSON.parse(body));
  rig.titles = (path = "ops") => rig.messages(path).map(({ title }) => title);
  /** Oldest first, each as "failing sent". */
  rig.history = async (job = undefined) =>
    (await rig.alerts.list({ job, limit: 100 })).items
      .map(({ kind, delivery }) => `${kind} ${delivery.state}`)
      .reverse();
  /** Runs a job that does "hang" once for each letter: F fails and S succeeds. */
  rig.play = async (outcomes, job = "job", pause = A_MOMENT) => {
    for (const outcome of outcomes) {
      await rig.engine.runs.start(job, {});
      await rig.pass();
      rig.open().at(-1)[outcome === "F" ? "fail" : "finish"]();
      await rig.pass(pause);
    }
  };
  /** Time goes by with no timer firing, which is quicker than living through it. */
  rig.skip = async (ms) => {
    rig.clock.block(ms);
    await rig.pass(A_MOMENT);
  };
  rig.restart = async (afterMs = 0) => {
    await rig.crash();
    await rig.boot(new Date(rig.clock.now() + afterMs).toISOString(), options);
    rig.alerts = alertsOn(rig);
    await rig.pass(A_MOMENT);
  };
  return rig;
}
