// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how Node-RED writes a variable.
import { describe, expect, test } from "vitest";
import { secretsOf } from "../importing.ts";
import { change, code, hourly, importNodes, inject, node, request, SERVICE, set, TAB } from "./flows.ts";

const after = (before, settings = {}) => importNodes(hourly(before.id), before, request("call", settings));
const payload = (text: string, payloadType: string, settings) =>
  importNodes(inject("tick", { payload: text, payloadType }, "call"), request("call", settings));
const header = (keyValue: string, valueValue: string, valueType = "other") => ({
  keyType: "other",
  keyValue,
  valueType,
  valueValue,
});

test("a change node's method, URL, headers and timeout make the request", () => {
  const rules = [
    set("method", "put"),
    set("target", "service.example/a"),
    { t: "move", p: "target", pt: "msg", to: "url", tot: "msg" },
    set("headers", '{"Accept":"text/csv","X-Old":"1","x-team":"a","Content-Length":"9"}', "json"),
    { t: "delete", p: 'headers["X-Old"]', pt: "msg" },
    set("headers.Authorization", "Bearer pepper-mill-77"),
    set("requestTimeout", "5000", "num"),
  ];
  const imported = after(change("set", rules, "call"), { method: "use", url: "", headers: [header("X-Team", "b")] });
  expect(imported.jobs.call).toMatchObject({ enabled: true, timeout: "5s" });
  expect(imported.jobs.call.action).toEqual({
    type: "http",
    method: "PUT",
    url: "http://service.example/a",
    headers: { Accept: "text/csv", "X-Team": "b", Authorization: "Bearer {{ secrets.OPS_CALL_AUTHORIZATION }}" },
  });
  expect(secretsOf(imported)).toEqual({ OPS_CALL_AUTHORIZATION: "pepper-mill-77" });
});

const FORM = [{ keyType: "Content-Type", valueType: "application/x-www-form-urlencoded" }];

test.each([
  ['{"a":[1,null]}', "json", { method: "POST" }, { json: { a: [1, null] } }],
  ['{"a":1,"b":"x y"}', "json", { method: "POST", headers: FORM }, { form: { a: "1", b: "x y" } }],
  ["{{ run.id }}", "str", { method: "POST" }, { body: "{% raw %}{{ run.id }}{% endraw %}" }],
  ["", "date", { method: "DELETE" }, { body: '{{ run.slot | date: "%s%L" }}' }],
  ['{"q":"a&b c","n":[1,2]}', "json", { paytoqs: "query" }, { url: `${SERVICE}/call?q=a%26b%20c&n=1&n=2` }],
  ["a/b", "str", { url: `${SERVICE}/{{{payload}}}/{{payload}}{{none}}` }, { url: `${SERVICE}/a/b/a&#x2F;b` }],
])("the payload %s (%s) with %j", (text, type, settings, action) => {
  expect(payload(text, type, settings).jobs.call).toMatchObject({ enabled: true, action });
});

test("a GET ignores its payload, even one that is not known", () => {
  const { call } = payload("$now()", "jsonata", {}).jobs;
  expect([call.enabled, call.action]).toEqual([true, { type: "http", method: "GET", url: `${SERVICE}/call` }]);
});

test.each([
  [{ method: "POST" }, /JSONata/],
  [{ authType: "digest" }, /"digest" authentication/],
  [{ tls: "certificate" }, /TLS configuration/],
  [{ proxy: "gateway" }, /proxy of its own/],
  [{ url: "" }, /needs a URL/],
  [{ url: "ftp://service.example/a" }, /http or https URL/],
  [{ url: "https://${HOST}/a" }, /variable within its URL/],
  [{ method: "use" }, /fixed method/],
  [{ headers: [header("X-A", "a\nb")] }, /line break/],
  [{ headers: [header("X A", "a")] }, /header whose name/],
])("a request with %j arrives disabled", (settings, why) => {
  const { disabled, said } = payload("$now()", "jsonata", settings);
  expect(disabled).toEqual(["call"]);
  expect(said("call")).toMatch(why);
});

test("a login that the export lacks becomes secrets to set", () => {
  const { jobs, bundle, said } = importNodes(hourly("call"), request("call", { authType: "basic" }));
  expect(jobs.call.action.auth.basic.password).toBe("{{ secrets.OPS_CALL_PASSWORD }}");
  expect(bundle.secrets).toEqual(["OPS_CALL_USER", "OPS_CALL_PASSWORD"]);
  expect(said("call")).toMatch(/Set secrets.OPS_CALL_USER, secrets.OPS_CALL_PASSWORD/);
});

test("variables come from the group, then the tab, then the user", () => {
  const env = (values) => Object.entries(values).map(([name, value]) => ({ name, value, type: "str" }));
  const headers = ["SITE", "ZONE", "API_TOKEN", "MAIL_PASSWORD"].map((name, at) => header(`X-${at}`, `\${${name}}`));
  const imported = importNodes(
    { ...TAB, id: "own", env: env({ SITE: "tab", ZONE: "north", API_TOKEN: "gravel-path-9" }) },
    { id: "box", type: "group", z: "own", env: env({ SITE: "group" }) },
    { ...hourly("call"), z: "own" },
    request("call", { z: "own", g: "box", url: "${TARGET}", headers }),
  );
  const { url, headers: written } = imported.jobs.call.action;
  expect([url, ...Object.values(written)]).toEqual([
    "{{ vars.TARGET | raw }}",
    "group",
    "north",
    "{{ secrets.OPS_CALL_API_TOKEN }}",
    "{{ secrets.MAIL_PASSWORD }}",
  ]);
  expect(imported.bundle.vars).toEqual({ TARGET: null });
});

test("credentials are in no name, note or job", () => {
  const imported = importNodes(
    hourly(["a", "b", "login"]),
    request("a", { name: "", url: "https://hooks.slack.com/services/T0AA/B0BB/quinceandmedlarjelly" }),
    request("b", { name: "", url: "https://acc:walnut-grove@service.example/v2/dailyReport?api_key=fig-tree-123" }),
    code(
      "login",
      'const token = "birch-bark-5"; msg.payload = {password: "elder-flower", t: token}; odd(); return msg',
      "c",
    ),
    request("c", { method: "POST" }),
  );
  expect(Object.keys(imported.jobs)).toEqual(["c", "dailyReport", "services"]);
  expect(imported.secrets.size).toBe(5);
  expect(JSON.stringify([imported.bundle, imported.notes])).not.toMatch(/quince|walnut|fig-tree|birch|elder/);
});

test("a template node's text is the body", () => {
  const text = node("template", "text", { field: "payload", template: "Hello {{env.WHO}}{{! aside }}" }, "call");
  expect(after(text, { method: "POST" }).jobs.call.action.body).toBe("Hello {{ vars.WHO | raw }}");
});

describe("a function node", () => {
  test.each([
    'msg.headers = {"X-A": "1"}; return msg',
    'const h = {}; msg.headers = h; h["X-A"] = `${"1"}`; return [msg, null];',
    '"use strict"; msg.headers = msg.headers || {}; msg.headers["X-" + "A"] = 1; node.warn("set"); return msg;',
    'msg.headers = {"X-A": "1", b: "2"}; delete msg.headers.b; return msg; launch();',
    'return {headers: {"X-A": "1"}}',
  ])("is read: %s", (func) => {
    const { call } = after(code("f", func, "call")).jobs;
    expect([call.enabled, call.action.headers]).toEqual([true, { "X-A": "1" }]);
  });

  test.each([
    ['msg.headers = {a: "1"};\nif (msg.topic) return null;\nreturn msg', /more than plain values, from line 2/],
    ["msg.headers = {a: Math.random()}; return msg", /from line 1/],
    ['msg.headers = {a: flow.get("a")}; return msg', /from line 1/],
    ["msg.headers = {get a() { return 1 }}; return msg", /from line 1/],
    ["node.send(msg)", /from line 1/],
    ["while (true) {} return msg", /from line 1/],
    ["globalThis.wasRun = true; return msg", /from line 1/],
    ["return msg +", /cannot be read/],
    [`return ${"(".repeat(20_000)}`, /cannot be read/],
  ])("with other code disables the job, case %#", (func, why) => {
    const { disabled, notes } = after(code("f", func, "call"));
    expect(disabled).toEqual(["call"]);
    expect(notes).toContainEqual(expect.objectContaining({ path: "Ops/f (f)", message: expect.stringMatching(why) }));
    expect(globalThis).not.toHaveProperty("wasRun");
  });

  test("that sends nothing starts nothing", () => {
    const { call } = after(code("f", "msg.payload = 1;", "call")).jobs;
    expect(call).toMatchObject({ enabled: false, schedules: [] });
  });

  test.each([
    "msg.payload = msg; return msg",
    `let a = [1]; ${"a = [a, a];".repeat(200)} msg.payload = a; return msg`,
    `let a = "x"; ${"a = a + a;".repeat(200)} msg.payload = a; return msg`,
  ])("cannot make a value without end, case %#", (func) => {
    expect(after(code("f", func, "call"), { method: "POST" }).said("call")).toMatch(/too large to import/);
  });
});
