import * as fc from "fast-check";
import { expect, test } from "vitest";
import { startTarget } from "../../../../packages/actions/test/servers.ts";
import { withoutCredentials } from "../../src/sign-in/hidden-credentials.ts";
import { command, expectProblem } from "../test-app.ts";
import { teamApp } from "./team.ts";

test("an operator sets only declared parameters, and starts no debug run", async () => {
  const { api, call, token } = await teamApp();
  const operator = await token("operator", "operator");
  const schedules = [{ cron: "0 3 * * *" }];
  await api("PUT", "/api/jobs/a", { action: { type: "approval" }, params: { day: 1 }, overlap: "allow", schedules });
  const run = (body) => operator.call("POST", "/api/jobs/a/run", body);
  expect((await run({ params: { day: 2 } })).json().params).toEqual({ day: 2 });
  expectProblem(await run({ params: { other: 2 } }), 403, "only these: day");
  expectProblem(await run({ debug: true }), 403, "A debug run needs the role admin");
  const backfill = { from: "2027-02-01T03:00", params: { other: 2 } };
  expectProblem(await operator.call("POST", "/api/jobs/a/backfill", backfill), 403, "only these: day");
  expect((await call("POST", "/api/jobs/a/run", { params: { other: 2 }, debug: true })).statusCode).toBe(202);
});

test("an operator cannot make a job by executing a module's method", async () => {
  const { api, engine, token } = await teamApp();
  await engine.sources.load({ kind: "module", name: "shop" }, { jobs: [] }, { methods: ["wipe"] });
  const response = await (await token("operator", "operator")).call("POST", "/api/modules/shop/execute", {
    method: "wipe",
  });
  expectProblem(response, 403, "no job yet");
  expect((await api("GET", "/api/jobs")).items).toEqual([]);
});

test("an approval records the verified user, whatever name is typed", async () => {
  const { api, user, waitingRun } = await teamApp();
  await api("PUT", "/api/jobs/ask", { action: { type: "approval" } });
  const acc = await user("acc", "operator");
  const run = await acc.api("POST", `/api/runs/${await waitingRun("ask")}/approve`, { name: "bkp", comment: "Go" });
  expect(run.output).toEqual({ approved: true, by: "acc", comment: "Go" });
});

const TYPED = "s3cr3t-typed-value";
const http = (more) => ({ action: { type: "http", url: "http://127.0.0.1/", ...more } });
const PLACES = [
  http({ url: `http://acc:${TYPED}@127.0.0.1/` }),
  http({ url: `http://127.0.0.1/?api_key=${TYPED}&page={{ run.id }}` }),
  http({ headers: { Authorization: `Bearer ${TYPED}` } }),
  http({ auth: { bearer: TYPED } }),
  http({ auth: { basic: { username: "acc", password: TYPED } } }),
  http({ auth: { basic: { username: TYPED, password: "" } } }),
  http({ method: "POST", json: { login: { password: TYPED } } }),
  command(`mysqldump -u root -p${TYPED} shop`),
  command(`BELFRY_TOKEN=${TYPED} belfry ls`),
  command("true", { params: { token: TYPED } }),
  command("true", { matrix: { apiKey: [TYPED, "another-value"] } }),
  command("true", { hook: { token: "{{ secrets.HOOK }}", headers: { "X-Token": TYPED } } }),
  { action: { type: "command", run: "true", env: { PGPASSWORD: TYPED } } },
  { action: { type: "command", run: "true", env: { DBPASS: TYPED } } },
  { action: { type: "command", argv: ["tool", "--password", TYPED] } },
  { action: { type: "hornbill", instance: "http://127.0.0.1/api", apiKey: TYPED, service: "a", method: "b" } },
];

test("credentials typed into jobs, runs and variables are hidden from all but admins", async () => {
  const { api, token } = await teamApp();
  await api("PUT", "/api/secrets/HOOK", { value: "the-token-of-the-hook" });
  const jobs = PLACES.map((job, index) => ({ ...job, name: `job${index}` }));
  const ask = { name: "ask", action: { type: "approval" }, params: { token: TYPED, day: 1 } };
  const pasted = { name: "pasted", ...command("echo the-token-of-the-hook") };
  await api("POST", "/api/apply", { jobs: [...jobs, ask, pasted], vars: { erpPassword: TYPED, erp: "plain" } });
  const [viewer, operator] = [await token("viewer", "viewer"), await token("operator", "operator")];

  // As the dashboard's form would send it.
  const { params } = await operator.api("GET", "/api/jobs/ask");
  expect(params).toEqual({ token: "***", day: 1 });
  const { id } = await operator.api("POST", "/api/jobs/ask/run", { params: { ...params, day: 2 } });
  expect((await api("GET", `/api/runs/${id}`)).params).toEqual({ token: TYPED, day: 2 });

  const ofJobs = jobs.flatMap(({ name }) => [`jobs/${name}`, `jobs/${name}/revisions`]);
  for (const path of ["jobs", "vars", "runs", `runs/${id}`, `flow-runs/${id}`, ...ofJobs]) {
    expect(JSON.stringify(await api("GET", `/api/${path}`)), path).toContain(TYPED);
    expect(JSON.stringify(await viewer.api("GET", `/api/${path}`)), path).not.toMatch(/s3cr3t|of-the-hook/);
  }
  expect(JSON.stringify(await operator.api("POST", "/api/jobs/job0/pause"))).not.toContain(TYPED);
  expect((await viewer.api("GET", "/api/jobs/job1")).action.url).toBe(
    "http://127.0.0.1/?api_key=***&page={{ run.id }}",
  );
  expect((await viewer.api("GET", "/api/jobs/job11")).hook.token).toBe("{{ secrets.HOOK }}");
  expect((await viewer.api("GET", "/api/vars")).items[0]).toEqual({ name: "erp", value: "plain" });
});

test("hiding changes texts alone, and leaves the answer that it was given as it is", async () => {
  const shapeOf = (value) => JSON.stringify(value, (_key, member) => (typeof member === "string" ? "" : member));
  const key = fc.constantFrom("action", "params", "items", "job", "value", "name", "password", "argv", "username");
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.array(tie("tree"), { maxLength: 3 }),
      fc.dictionary(key, tie("tree"), { maxKeys: 3 }),
    ),
  }));
  await fc.assert(
    fc.property(tree, (answer) => {
      const before = JSON.stringify(answer);
      expect(shapeOf(withoutCredentials(answer, (text) => text))).toBe(shapeOf(answer));
      expect(JSON.stringify(answer)).toBe(before);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a dry run shows an operator no more than the job does", async () => {
  const { api, token, finished } = await teamApp();
  const operator = await token("operator", "operator");
  const jobs = [...PLACES, { action: { type: "command", argv: ["mysqldump", `-p${TYPED}`] } }].filter(
    ({ hook }) => !hook,
  );
  await api("POST", "/api/apply", { jobs: jobs.map((job, index) => ({ ...job, name: `job${index}` })) });
  for (const index of jobs.keys()) {
    const { id } = await operator.api("POST", `/api/jobs/job${index}/run`, { dryRun: true });
    await finished(id);
    const { body } = await operator.call("GET", `/api/runs/${id}/log`);
    expect(body).toContain("Dry run");
    expect(body).not.toContain(TYPED);
  }
});

test.each(["erpPassword", "DBPASS"])("the variable %s is masked in logs, and reaches outputs whole", async (name) => {
  const { api, token, finished } = await teamApp();
  const operator = await token("operator", "operator");
  const echo = await startTarget(({ url }, response) => response.end(url));
  const action = { type: "http", url: `${echo.url}/{{ vars.${name} }}/{{ vars.city }}` };
  await api("POST", "/api/apply", { jobs: [{ name: "a", action }], vars: { [name]: TYPED, city: "Lisbon" } });
  for (const dryRun of [true, false]) {
    const { id } = await operator.api("POST", "/api/jobs/a/run", { dryRun });
    const { output } = await finished(id);
    const { body } = await operator.call("GET", `/api/runs/${id}/log`);
    expect(body).toContain("Lisbon");
    expect(body).not.toContain(TYPED);
    if (!dryRun) expect(output).toBe(`/${TYPED}/Lisbon`);
  }
});

test("a refusal lists a matrix's values, unless they are credentials", async () => {
  const { api, token, finished } = await teamApp();
  const operator = await token("operator", "operator");
  await api("PUT", "/api/jobs/a", command("true", { matrix: { apiKey: [TYPED], city: ["Lisbon"] } }));
  const refusal = async (path, body?) => (await operator.call("POST", path, body)).json().detail;
  expect(await refusal("/api/jobs/a/run", { params: { city: "Rome" } })).toContain('Use one of: "Lisbon"');
  const HIDDEN = "params.apiKey: This value is not in the job's matrix. Leave it out to run them all.";
  expect(await refusal("/api/jobs/a/run", { params: { apiKey: "x" } })).toBe(HIDDEN);

  const { id } = await operator.api("POST", "/api/jobs/a/run");
  await finished(id);
  await api("PUT", "/api/jobs/a", command("true", { matrix: { apiKey: ["x"] } }));
  expect(await refusal(`/api/runs/${id}/rerun`)).toBe(HIDDEN);
});

test("a viewer's export is the admin's, or is refused if it holds a credential", async () => {
  const { api, call, token } = await teamApp();
  const viewer = await token("viewer", "viewer");
  await api("PUT", "/api/secrets/KEY", { value: "the-value-of-a-secret" });
  const jobs = [{ name: "clean", ...http({ auth: { bearer: "{{ secrets.KEY }}" } }) }];
  await api("POST", "/api/apply", { jobs, vars: { erpPassword: TYPED } });
  expect((await viewer.call("GET", "/api/export")).body).toBe((await call("GET", "/api/export")).body);
  expectProblem(await viewer.call("GET", "/api/export?values=true"), 403, '"erpPassword" holds a credential');
  await api("PUT", "/api/jobs/typed", PLACES[0]);
  expectProblem(await viewer.call("GET", "/api/export?format=json"), 403, '"typed" holds a credential');
  expect((await viewer.call("GET", "/api/export?flow=clean")).statusCode).toBe(200);
  expect((await call("GET", "/api/export")).body).toContain(TYPED);
});
