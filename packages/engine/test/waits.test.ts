import { DAY, MINUTE, SECOND, Secret } from "@belfry/model";
import { describe, expect, test } from "vitest";
import { minutely, startRig } from "./rig.ts";

const report = (more = {}) => ({ failed: false, output: null, headers: {}, ...more });
const logOf = async (rig, run) =>
  (await rig.engine.runs.readLog(run.id, 0)).blocks.map((block) => block.text).join("\n");

describe("a callback", () => {
  async function called(job = {}) {
    const rig = await startRig();
    await rig.apply({
      settings: { publicUrl: "https://belfry.example/" },
      queues: [{ name: "q", concurrency: 1 }],
      jobs: [
        { action: { type: "http", url: "http://erp", callback: true }, queue: "q", ...job },
        { name: "next", after: [{ job: "job", if: "upstream.headers.result == 'fine'" }] },
        { name: "other", queue: "q" },
      ],
    });
    rig.first = await rig.run();
    rig.token = (attempt = 0) => rig.calls[attempt].callbackUrl.replace("https://belfry.example/callbacks/", "");
    rig.reply = (attempt = 0) =>
      rig.finish(rig.calls[attempt], { succeeded: true, statusCode: 202, headers: { result: "accepted" } });
    rig.callBack = async (more = {}, attempt = 0) => {
      await rig.engine.callbacks.answer(rig.token(attempt), report({ headers: { result: "fine" }, ...more }));
      await rig.pass();
    };
    return rig;
  }

  test("the run waits across a crash, holding no place but counting as busy, and ends with what the callback brings", async () => {
    const rig = await called({ schedules: minutely });
    await rig.reply();
    await rig.crash();
    await rig.boot("2027-03-01T12:01:00Z");
    await rig.run("other");
    expect(await rig.get(rig.first)).toMatchObject({
      status: "waiting",
      waitingFor: "callback",
      waitingUntil: "2027-03-02T12:00:00.000Z",
    });
    expect([await rig.story(), await rig.story("other")]).toEqual([
      ["manual waiting", "12:01:00 skipped"],
      ["manual succeeded"],
    ]);

    await rig.callBack({ output: { rows: 3 } });
    expect(await rig.get(rig.first)).toMatchObject({
      status: "succeeded",
      output: { rows: 3 },
      statusCode: 202,
      attempts: 1,
      reason: null,
    });
    await rig.callBack({ failed: true });
    expect(await rig.story("next")).toEqual(["chain succeeded"]);
  });

  test.each([
    ["succeeds", (rig) => rig.reply()],
    ["fails", (rig) => rig.finish(rig.calls[0], { succeeded: false })],
    ["never comes, for a crash", (rig) => rig.crash().then(() => rig.boot("2027-03-01T12:00:09Z"))],
  ])("one that beats the reply counts once, if the reply then %s", async (_, endCall) => {
    const rig = await called({ onCrash: "rerun", retry: { attempts: 2 } });
    await rig.engine.callbacks.log(rig.token(), "early line");
    await rig.callBack({ output: "first" });
    await rig.callBack({ output: "second" });
    await endCall(rig);
    expect(await rig.get(rig.first)).toMatchObject({ status: "succeeded", output: "first", attempts: 1 });
    expect(await rig.story("next")).toEqual(["chain succeeded"]);
    expect(await logOf(rig, rig.first)).toBe("early line\nThe callback came.");
  });

  test("a failure is retried with a new URL, and the old one is of no use", async () => {
    const rig = await called({ retry: { attempts: 2, delay: "0s" } });
    await rig.reply();
    await rig.callBack({ failed: true, output: { error: "disk full" } });
    await rig.reply(1);
    await rig.callBack({}, 0);
    expect(await rig.get(rig.first)).toMatchObject({
      status: "waiting",
      attemptHistory: [{ reason: expect.stringContaining("disk full") }, {}],
    });
    await rig.callBack({}, 1);
    expect(await rig.story()).toEqual(["manual succeeded"]);
  });

  test("the timeout covers call and wait, and a late callback is told so", async () => {
    const rig = await called({ timeout: "1m" });
    await rig.pass(20 * SECOND);
    await rig.reply();
    await rig.pass(40 * SECOND);
    expect(await rig.get(rig.first)).toMatchObject({ status: "timedOut", reason: "No callback came within 1m." });
    await expect(rig.callBack()).rejects.toMatchObject({ kind: "gone" });
  });

  test("of many that come together, each has its own answer, and a run takes only its first", async () => {
    const rig = await startRig();
    const jobs = Array.from({ length: 150 }, (_, n) => ({
      name: `${n}`,
      action: { type: "http", url: `http://erp-${n}`, callback: true },
    }));
    await rig.apply({ jobs: [...jobs, { name: "next", after: [{ job: "7" }] }] });
    for (const { name } of jobs) await rig.engine.runs.start(name, {});
    await rig.pass();
    const calls = [...rig.calls];
    for (const call of calls) call.finish();
    await rig.pass();
    await rig.engine.runs.cancel(calls[0].id);

    const { callbacks } = rig.engine;
    const sent = calls.flatMap(({ callbackUrl, job }) => {
      const token = callbackUrl.split("/").at(-1);
      const answers = [report({ output: job }), report({ failed: true })];
      return [callbacks.log(token, `from ${job}`), ...answers.map((answer) => callbacks.answer(token, answer))];
    });
    const outcomes = (await Promise.allSettled(sent)).map(({ reason }) => reason?.kind ?? "taken");
    expect(outcomes).toEqual([...Array(3).fill("gone"), ...Array(447).fill("taken")]);
    await rig.pass();
    for (const call of calls.slice(1)) {
      expect(await rig.get(call)).toMatchObject({ status: "succeeded", output: call.job });
      expect(await logOf(rig, call)).toContain(`from ${call.job}\nThe callback came.`);
    }
    expect(await rig.story("next")).toEqual(["chain succeeded"]);
  });

  test("a fault after their commit does not store them again", async () => {
    const rig = await called({ queue: "default", matrix: { n: [1, 2] } });
    for (const index of [0, 1]) await rig.reply(index);
    const stopFailing = rig.engine.onChange(() => {
      throw new Error("a broken listener");
    });
    const sent = [rig.engine.callbacks.log(rig.token(0), "once"), rig.engine.callbacks.answer(rig.token(1), report())];
    expect((await Promise.allSettled(sent)).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
    stopFailing();
    expect(await logOf(rig, rig.calls[0])).toBe("once");
  });

  test("a wait can be cancelled, and a forged token finds nothing", async () => {
    const rig = await called();
    await rig.reply();
    for (const token of ["", rig.first.id, `${rig.token()}x`, rig.token().replace(".1.", ".2.")]) {
      await expect(rig.engine.callbacks.answer(token, report())).rejects.toMatchObject({ kind: "notFound" });
    }
    await rig.engine.runs.cancel(rig.first.id);
    await rig.jump(2 * DAY);
    expect(await rig.story()).toEqual(["manual cancelled"]);
  });

  test("progress and lines arrive on the way, and the URL and secrets are masked in all of it", async () => {
    const rig = await called();
    await rig.engine.secrets.save("TOKEN", new Secret("correct-horse"));
    const url = rig.calls[0].callbackUrl;
    rig.calls[0].context.log.note(`redirectUrl: ${url}`);
    await rig.reply();
    await rig.engine.callbacks.log(rig.token(), "half way with correct-horse");
    await rig.engine.callbacks.progress(rig.token(), { percent: 50, message: url });
    expect((await rig.get(rig.first)).progress).toEqual({
      percent: 50,
      message: "https://belfry.example/callbacks/***",
    });
    await rig.callBack({
      output: { url },
      headers: { result: "fine", appsecret: "correct-horse", authorization: "Bearer x" },
    });
    expect(await logOf(rig, rig.first)).toBe(
      "redirectUrl: https://belfry.example/callbacks/***\nhalf way with ***\nThe callback came.",
    );
    expect(rig.calls[1].upstream).toMatchObject({ output: { url: "https://belfry.example/callbacks/***" } });
    expect(rig.calls[1].upstream.headers).toEqual({ result: "fine", appsecret: "***" });
  });
});

async function hooked(job) {
  const rig = await startRig();
  await rig.engine.secrets.save("HOOK", new Secret("open-sesame\n"));
  await rig.save({ hook: { token: "{{ secrets.HOOK }}" }, ...job });
  rig.call = async (request = {}, name = "job") => {
    const run = await rig.engine.hooks.call(name, {
      method: "POST",
      token: "open-sesame",
      headers: {},
      params: {},
      report: report(),
      ...request,
    });
    await rig.pass();
    return run;
  };
  return rig;
}

describe("a hook", () => {
  test("sets only the declared parameters, and waits for a busy job", async () => {
    const rig = await hooked({ does: "hang", params: { since: "yesterday", note: "" }, matrix: { app: ["shop"] } });
    await rig.call({ params: { since: "monday", app: "crm", other: 1, note: "open-sesame" } });
    expect(await rig.call()).toMatchObject({ status: "queued" });
    expect(rig.calls).toMatchObject([{ trigger: "hook" }]);
    expect(rig.calls[0].params).toEqual({ since: "monday", note: "***", app: "shop" });
  });

  test("turns away a wrong token, header or method, and is closed while its secret is missing", async () => {
    const rig = await hooked({
      hook: { method: "delete", headers: { appId: "shop", appSecret: "{{ secrets.HOOK }}" } },
    });
    const right = { method: "DELETE", token: undefined, headers: { appid: "shop", appsecret: "open-sesame" } };
    await expect(rig.call({ ...right, method: "GET" })).rejects.toMatchObject({
      kind: "wrongMethod",
      details: { allowedMethods: ["DELETE"] },
    });
    for (const headers of [{}, { appid: "shop" }, { appid: "crm", appsecret: "open-sesame" }]) {
      await expect(rig.call({ ...right, headers })).rejects.toMatchObject({ kind: "denied" });
    }
    await expect(rig.call(right, "nothing")).rejects.toMatchObject({ kind: "notFound" });
    await rig.call(right);
    await rig.engine.secrets.remove("HOOK");
    await expect(rig.call({ ...right, headers: { appid: "shop", appsecret: "" } })).rejects.toMatchObject({
      kind: "denied",
    });
    expect(await rig.story()).toEqual(["hook succeeded"]);
  });

  test("has a rate limit that strangers cannot use up", async () => {
    const rig = await hooked({ hook: { token: "{{ secrets.HOOK }}", perMinute: 2 } });
    for (const token of ["a", "b", "c"]) await expect(rig.call({ token })).rejects.toMatchObject({ kind: "denied" });
    await rig.call();
    await rig.call();
    await expect(rig.call()).rejects.toMatchObject({ kind: "tooMany" });
    await rig.pass(MINUTE);
    await rig.call();
    expect(rig.calls).toHaveLength(3);
  });

  test("of a paused job leaves a record", async () => {
    const rig = await hooked({});
    await rig.engine.jobs.setPaused("job", true);
    expect(await rig.call()).toMatchObject({ status: "skipped", reason: "The job was paused." });
  });

  test.each([
    [{}, "hook: No hook is open to all"],
    [{ headers: { appId: "shop" } }, "hook: No hook is open to all"],
    [{ token: "typed-in" }, "hook.token: The token must come from a secret"],
  ])("%j is refused", async (hook, message) => {
    await expect(hooked({ hook })).rejects.toThrow(message);
  });
});

describe("a heartbeat", () => {
  const heartbeat = { action: { type: "heartbeat", grace: "20s" }, schedules: minutely };

  test("expects one ping for each slot, a little early or within the grace", async () => {
    const rig = await hooked(heartbeat);
    const pings = [
      [70, {}],
      [75, {}],
      [175, { method: "GET" }],
      [240, { report: report({ failed: true }) }],
      [321, {}],
    ];
    let at = 0;
    for (const [second, request] of pings) {
      await rig.pass((second - at) * SECOND);
      at = second;
      await rig.call(request);
    }
    await rig.pass(MINUTE);
    expect(await rig.story()).toEqual([
      "12:01:00 succeeded",
      "12:02:00 failed",
      "12:03:00 succeeded",
      "12:04:00 failed",
      "12:05:00 failed",
      "12:06:00 failed",
    ]);
    expect((await rig.runs()).map((run) => run.reason).slice(1, 4)).toEqual([
      "No ping came within 20s.",
      null,
      "The ping reported a failure.",
    ]);
  });

  test("a ping that comes before the loop has seen its slot counts", async () => {
    const rig = await hooked(heartbeat);
    rig.clock.block(MINUTE);
    await rig.call();
    expect(await rig.story()).toEqual(["12:01:00 succeeded"]);
  });

  test("slots that went by while Belfry was down are missed, not failed", async () => {
    const rig = await hooked({ ...heartbeat, schedules: [{ cron: "5 * * * *" }] });
    await rig.stop();
    await rig.boot("2027-03-01T12:05:10Z");
    expect(await rig.story()).toEqual(["12:05:00 missed"]);
  });

  test("a busy queue does not put off its deadline", async () => {
    const rig = await hooked(heartbeat);
    await rig.apply({ queues: [{ name: "default", concurrency: 1 }], jobs: [{ name: "long", does: "hang" }] });
    await rig.run("long");
    await rig.pass(80 * SECOND);
    expect(await rig.story()).toEqual(["12:01:00 failed"]);
  });

  test("needs a hook and a schedule", async () => {
    await expect(hooked({ ...heartbeat, schedules: [] })).rejects.toThrow("schedules: A heartbeat expects");
    await expect(hooked({ ...heartbeat, hook: undefined })).rejects.toThrow("A heartbeat is pinged through its hook");
  });
});

describe("an approval", () => {
  async function asked() {
    const rig = await startRig();
    await rig.apply({
      jobs: [
        {
          action: { type: "approval", message: "Pay {{ params.sum }}?" },
          params: { sum: 12 },
          retry: { attempts: 2 },
          timeout: "1h",
        },
        { name: "yes", after: [{ job: "job" }] },
        { name: "no", after: [{ job: "job", on: "failure" }] },
      ],
    });
    rig.first = await rig.run();
    rig.decide = async (approved, decision = {}) => {
      const run = await rig.engine.as({ name: "session 1" }).approvals.decide(rig.first.id, approved, decision);
      await rig.pass(MINUTE);
      return run;
    };
    return rig;
  }

  test("a yes is recorded with who gave it, once", async () => {
    const rig = await asked();
    expect(await rig.get(rig.first)).toMatchObject({ status: "waiting", waitingFor: "approval", reason: "Pay 12?" });
    const waitingFor = async (kind) => (await rig.engine.runs.list({ waitingFor: kind, limit: 9 })).items.length;
    expect([await waitingFor("approval"), await waitingFor("callback")]).toEqual([1, 0]);
    expect(await rig.decide(true, { name: "Accounts", comment: "Checked" })).toMatchObject({
      status: "succeeded",
      output: { approved: true, by: "Accounts (session 1)", comment: "Checked" },
    });
    await expect(rig.decide(false)).rejects.toThrow("is not waiting for an approval");
    expect(rig.calls.map((call) => call.job)).toEqual(["yes"]);
  });

  test("a no is a failure that is not retried", async () => {
    const rig = await asked();
    expect(await rig.decide(false)).toMatchObject({ status: "failed", reason: "Rejected by session 1." });
    expect(rig.calls.map((call) => call.job)).toEqual(["no"]);
  });

  test("a dry run does not wait", async () => {
    const rig = await asked();
    expect(await rig.get(await rig.run("job", { dryRun: true }))).toMatchObject({ status: "succeeded" });
  });
});
