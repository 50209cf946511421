// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how Node-RED writes a variable.
import { compileCondition } from "@belfry/template";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { importText, notesOf } from "../importing.ts";
import { readsAsSaved, survivesMangling } from "../mangling.ts";
import {
  callbackChain,
  change,
  code,
  exportOf,
  fork,
  hourly,
  importNodes,
  inject,
  node,
  request,
  rule,
  SERVICE,
  set,
  TAB,
} from "./flows.ts";

/** Whether the job would start after a response, or with `null` after none. */
function follows(job, statusCode: number | null, output = {}) {
  const on = statusCode !== null && statusCode < 300 ? "success" : "failure";
  const scope = { vars: {}, upstream: { statusCode, output, headers: {} } } as any;
  return job.after.some((after) => after.on === on && (!after.if || compileCondition(after.if).holds(scope)));
}

const requests = (...ids: string[]) => ids.map((id) => request(id));
const first = (to, settings = {}) => [hourly("first"), request("first", settings, to)];

test("a plain wire is followed after any status, and after no answer unless errors go to catch only", () => {
  const ends = (settings) => {
    const { next } = importNodes(...first("next", settings), request("next")).jobs;
    return [200, 404, 500, null].map((status) => follows(next, status));
  };
  expect(ends({})).toEqual([true, true, true, true]);
  expect(ends({ senderr: true })).toEqual([true, true, true, false]);
});

test("a switch on the status sends each code where Node-RED would", async () => {
  const HOLDS = {
    eq: (a, b) => a === b,
    neq: (a, b) => a !== b,
    lt: (a, b) => a !== null && a < b,
    gte: (a, b) => a !== null && a >= b,
    btwn: (a, b) => a !== null && a >= b && a <= b + 99,
    regex: (a, b) => `${a}`[0] === `${b}`[0],
  };
  const codes = fc.constantFrom(200, 201, 299, 300, 404, 500, 599);
  const rules = fc.array(fc.tuple(fc.constantFrom(...Object.keys(HOLDS)), codes), { minLength: 1, maxLength: 3 });
  const property = fc.property(rules, fc.boolean(), fc.option(codes), (given, checkall, status) => {
    const written = given.map(([t, v]) => ({ ...rule(t, t === "regex" ? `^${`${v}`[0]}` : v), v2: `${v + 99}` }));
    const ids = [...given.map((_, at) => `r${at}`), "else"];
    const branch = { ...fork("by", "statusCode", [...written, rule("else")], ...ids), checkall: `${checkall}` };
    const { jobs } = importNodes(...first("by"), branch, ...requests(...ids));
    const met = ids.filter((_, at) => given[at] && HOLDS[given[at][0]](status, given[at][1]));
    const expected = met.length === 0 ? ["else"] : met.slice(0, checkall ? undefined : 1);
    expect(ids.filter((id) => jobs[id].enabled && follows(jobs[id], status))).toEqual(expected);
  });
  await fc.assert(property, { seed: 8, numRuns: 150 });
});

test("a switch on a field of the response becomes conditions", () => {
  const branch = fork("by", "payload.count", [rule("gt", 5), rule("eq", "none"), rule("else")], "many", "none", "few");
  const { jobs, disabled } = importNodes(...first("by"), branch, ...requests("many", "none", "few"));
  const started = (count) => ["many", "none", "few"].filter((id) => follows(jobs[id], 200, { count }));
  expect([9, "none", 5, undefined].map(started)).toEqual([["many"], ["none"], ["few"], ["few"]]);
  expect(disabled).toEqual([]);
});

test("a switch on a fixed value is decided at once, and one on context disables what follows", () => {
  const { jobs, disabled } = importNodes(
    inject("a", { topic: "a", repeat: "60" }, ["by", "guess"]),
    inject("b", { topic: "b", repeat: "120" }, "by"),
    fork("by", "topic", [rule("eq", "a"), rule("else")], "one", "two"),
    { ...fork("guess", "mode", [rule("true")], "three"), propertyType: "flow" },
    ...requests("one", "two", "three"),
  );
  expect([jobs.one.schedules, jobs.two.schedules]).toEqual([[{ every: "1m" }], [{ every: "2m" }]]);
  expect(disabled).toEqual(["three"]);
});

test("a response may fill in a path, but not a host, and only for the next request", () => {
  const { jobs, disabled } = importNodes(
    ...first(["keep", "roam"]),
    change("keep", [set("id", "payload.id", "msg")], "next"),
    request("next", { url: `${SERVICE}/{{id}}` }, "late"),
    request("late", { url: `${SERVICE}/{{id}}` }),
    request("roam", { url: "https://{{payload.host}}/" }),
  );
  expect(jobs.next.action.url).toBe(`${SERVICE}/{{ upstream.output.id }}`);
  expect(disabled).toEqual(["late", "roam"]);
});

test("a job is disabled if its response went somewhere, and not if it was only shown", () => {
  const disabledBy = (...tail) => importNodes(...first("tail"), ...tail, node("debug", "show")).disabled;
  expect(disabledBy(node("csv", "tail", {}, "show"))).toEqual([]);
  expect(disabledBy(code("tail", "msg.payload = msg.payload.trim(); return msg", "show"))).toEqual([]);
  expect(disabledBy(node("file", "tail", { d: true }))).toEqual([]);
  expect(disabledBy(node("csv", "tail", {}, "save"), node("file", "save"))).toEqual(["first"]);
  expect(disabledBy(code("tail", 'global.set("a", msg.payload)'))).toEqual(["first"]);
  expect(disabledBy(change("tail", [{ ...set("a", "1"), pt: "flow" }], []))).toEqual(["first"]);
  expect(disabledBy(node("delay", "tail", {}, "next"), request("next"))).toEqual(["next"]);
});

test("a catch node follows the requests in its scope that get no answer", () => {
  const { jobs, disabled } = importNodes(
    hourly(["a", "b", "c"]),
    ...requests("a", "b", "onA", "onBox", "onRest"),
    request("c", { g: "box" }),
    { id: "box", type: "group", z: "tab" },
    node("catch", "catchA", { scope: ["a"] }, "onA"),
    node("catch", "catchBox", { scope: "group", g: "box" }, "onBox"),
    node("catch", "catchRest", { scope: ["a", "b", "c"], uncaught: true }, "onRest"),
  );
  const followed = ["onA", "onBox", "onRest"].map((id) => jobs[id].after.map(({ job }) => job));
  expect(followed).toEqual([["Ops.a"], ["Ops.c"], ["Ops.b"]]);
  expect([null, 500].map((status) => follows(jobs.onA, status))).toEqual([true, false]);
  expect(disabled).toEqual([]);
});

test("one catch node for a tab gives one job that reports, and no loop", () => {
  const { jobs, disabled } = importNodes(
    hourly(["a", "wait"]),
    node("delay", "wait", {}, "b"),
    ...requests("a", "b"),
    node("catch", "all", { scope: null }, "word"),
    change("word", [set("payload", "error.message", "msg")], "report"),
    request("report", { method: "POST" }),
  );
  expect(Object.keys(jobs)).toEqual(["a", "b", "report"]);
  expect(jobs.report.after.map(({ job }) => job)).toEqual(["Ops.a", "Ops.b"]);
  expect([jobs.report.action.body, disabled]).toEqual(["{{ upstream.reason }}", ["b"]]);
});

test("links, junctions and link calls are wires", () => {
  const { jobs, disabled } = importNodes(
    hourly("joint"),
    node("junction", "joint", {}, "out"),
    node("link out", "out", { links: [] }),
    node("link in", "in", { links: ["out"] }, "call"),
    node("link call", "call", { links: ["routine"] }, "last"),
    node("link in", "routine", {}, "inner"),
    request("inner", {}, "back"),
    node("link out", "back", { mode: "return" }),
    request("last"),
  );
  expect([jobs.inner.schedules, jobs.last.after[0].job, disabled]).toEqual([[{ every: "1h" }], "Ops.inner", []]);
});

const SUBFLOW = [
  {
    id: "ping",
    type: "subflow",
    name: "Ping",
    in: [{ wires: [{ id: "get" }] }],
    out: [{ wires: [{ id: "get", port: 0 }] }],
    env: [{ name: "TARGET", type: "str", value: `${SERVICE}/default` }],
  },
  request("get", { z: "ping", url: "${TARGET}" }),
  hourly("one"),
  node("subflow:ping", "one", {}, "two"),
  node("subflow:ping", "two", { env: [{ name: "TARGET", type: "str", value: `${SERVICE}/own` }] }, []),
  node("catch", "failed", { scope: ["two"] }, "report"),
  request("report"),
];

test("a subflow is written out for each use, with that use's variables", () => {
  const { jobs } = importNodes(...SUBFLOW);
  expect(jobs["one.get"]).toMatchObject({ enabled: true, action: { url: `${SERVICE}/default` } });
  expect(jobs["two.get"]).toMatchObject({ enabled: true, action: { url: `${SERVICE}/own` } });
  expect([jobs["two.get"].after[0].job, jobs.report.after[0].job]).toEqual(["Ops.one.get", "Ops.two.get"]);
});

describe("an http in node", () => {
  const endpoint = (to, settings = {}) => node("http in", "door", { url: "/done", method: "post", ...settings }, to);
  const sending = (value: string, type = "str", to: string[] = []) => [
    hourly("tell"),
    change("tell", [set("payload", "{}", "json"), set("payload.notify", value, type)], "begin"),
    request("begin", { method: "POST" }, to),
    endpoint("end"),
    request("end"),
  ];

  test.each([
    ["https://flows.example/done?job=1", "str", "{{ run.callbackUrl }}?job=1", []],
    ["${OWN_URL}/done", "env", "{{ run.callbackUrl }}", []],
    ["https://flows.example/root/done", "str", "{{ run.callbackUrl }}", ["begin"]],
  ])("is the callback of a request that sends %s", (value, type, notify, disabledJobs) => {
    const { jobs, disabled } = importNodes(...sending(value, type));
    expect(jobs.begin.action).toMatchObject({ callback: true, json: { notify } });
    expect([jobs.end.after, disabled]).toEqual([[{ job: "Ops.begin", on: "success" }], disabledJobs]);
  });

  test("as a callback, disables what followed the first reply", () => {
    const nodes = sending("https://flows.example/done", "str", ["eager"]);
    expect(importNodes(...nodes, request("eager")).disabled).toEqual(["eager"]);
  });

  test("is otherwise a hook, which needs a token", () => {
    const { jobs, bundle, disabled } = importNodes(...sending("https://flows.example/other"));
    expect(jobs.begin.action.callback).toBeUndefined();
    expect(jobs.end.hook).toMatchObject({ method: "POST", token: "{{ secrets.OPS_END_HOOK_TOKEN }}" });
    expect([bundle.secrets, disabled]).toEqual([["OPS_END_HOOK_TOKEN"], []]);
  });

  test.each([
    [[endpoint("a"), request("a", {}, "reply"), node("http response", "reply")], /answers the caller after/],
    [[endpoint(["a", "b"]), ...requests("a", "b")], /started 2 requests/],
    [[endpoint("a"), request("a", { method: "POST" })], /all that its caller sends/],
    [[endpoint("a"), request("a", { url: `${SERVICE}/{{req.params.id}}` })], /msg.req.params/],
    [[endpoint("by"), fork("by", "payload.kind", [rule("eq", "x")], "a"), request("a")], /cannot test/],
    [[endpoint("copy"), change("copy", [set("headers", "req.headers", "msg")], "a"), request("a")], /computed headers/],
  ])("gives a disabled job where a hook differs, case %#", (nodes, why) => {
    const { disabled, said } = importNodes(...nodes);
    expect(disabled).toContain("a");
    expect(said("a")).toMatch(why);
  });
});

describe("tangled wires", () => {
  test("a loop disables the job that leads back", () => {
    const { jobs, disabled, said } = importNodes(...first("second"), request("second", {}, "first"));
    expect([jobs.first.after, disabled]).toEqual([[], ["second"]]);
    expect(said("second")).toMatch(/lead back to the http request node "first"/);
  });

  test("a request that one message reaches twice is disabled", () => {
    const { said } = importNodes(hourly(["joint", "a"]), node("junction", "joint", {}, "a"), request("a"));
    expect(said("a")).toMatch(/sends it several times/);
  });

  test("paths that double sixty times are cut short, and other flows arrive", () => {
    const joints = Array.from({ length: 60 }, (_, at) => node("junction", `j${at}`, {}, [`j${at + 1}`, `j${at + 1}`]));
    const imported = importNodes(hourly("j0"), ...joints, request("j60"), inject("calm", {}, "a"), request("a"));
    expect(imported.disabled).toEqual(["j60"]);
    expect(imported.said("j60")).toMatch(/too long or too many/);
  });

  test("branches that meet again share their jobs", () => {
    const steps = Array.from({ length: 40 }, (_, at) => [
      request(`r${at}`, {}, `s${at}`),
      fork(`s${at}`, "statusCode", [rule("eq", 200), rule("eq", 404)], `r${at + 1}`, `r${at + 1}`),
    ]);
    const { bundle, disabled } = importNodes(hourly("r0"), ...steps.flat());
    expect([bundle.jobs.length, disabled]).toEqual([40, []]);
  });

  test("a subflow within itself is refused", () => {
    const nodes = [{ id: "s", type: "subflow" }, node("subflow:s", "inner", { z: "s" }), node("subflow:s", "outer")];
    expect(() => importNodes(...nodes)).toThrow(/a subflow contains itself/);
  });
});

describe("the file", () => {
  const chain = callbackChain(SERVICE);

  test("may be a list or the API's answer, in any order, and a bad entry blocks nothing", () => {
    const reordered = importText(JSON.stringify({ rev: "1", flows: [7, ...chain.toReversed(), TAB] }));
    expect(reordered.bundle).toEqual(importNodes(...chain).bundle);
    expect(notesOf(reordered)[0]).toBe('error [0]: This entry was left out: a node needs an "id" and a "type".');
  });

  test("is refused at a line that was copied along with it", () => {
    expect(() => importText(`// my flow\n${exportOf(...chain)}`)).toThrow(/^Line 1, column 1: JSON has no comments/);
  });

  test("gives the same jobs however it was saved", () => readsAsSaved("node-red", exportOf(...chain)));

  test("gives a result or a clear message however it is mangled", async () => {
    const routed = [...first("by"), fork("by", "statusCode", [rule("regex", "^2"), rule("else")], "a", "first")];
    await survivesMangling("node-red", [exportOf(...chain), exportOf(...SUBFLOW), exportOf(...routed, request("a"))]);
  });
});
