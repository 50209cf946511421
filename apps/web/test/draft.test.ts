import * as fc from "fast-check";
import { expect, test } from "vitest";
import { choicesOf, type Draft, entryOf, startDraft, toJob } from "../src/editor/draft/draft.ts";
import { FIELD_KEYS } from "../src/editor/draft/job-fields.ts";
import { inForm, inYaml, jobOf, onTopOf } from "../src/editor/draft/views.ts";
import { placeFaults, printJob, readJob } from "../src/editor/yaml/yaml-text.ts";

const SEEDED = { seed: 9, numRuns: 150 };

const draftOf = (more: Partial<Draft>): Draft => ({ ...startDraft(undefined), ...more });
const typedYaml = (yaml: string, draft = draftOf({})): Draft => ({ ...draft, view: "yaml", yaml, yamlLeads: true });
const asSent = (value: unknown) => JSON.parse(JSON.stringify(value));

test("a new job holds only what was typed, so that the server's defaults apply", () => {
  const job = toJob(draftOf({ entries: { name: "ping", "action.url": "http://localhost/" } }));
  expect(job).toEqual({ name: "ping", action: { type: "http", url: "http://localhost/" } });
});

test("what belongs to another kind of action is left out, even under the same key", () => {
  const document = { name: "a", action: { type: "http", method: "POST", url: "http://localhost/" } };
  const draft = draftOf({
    document,
    entries: { "action.json": "{", "action.module": "m" },
    choices: { type: "module" },
  });
  expect(entryOf(draft, "module:action.method")).toBe("");
  expect(toJob(draft)).toEqual({ name: "a", action: { type: "module", module: "m" } });
});

test("text that stands for no value is refused at its row or field", () => {
  const entries = {
    "action.headers": ["1", "2"].map((value) => ["Accept", value]),
    params: [["id", "9007199254740993", "json"]],
    "retry.attempts": "three",
  };
  expect(() => toJob(draftOf({ entries }))).toThrow(
    /^action\.headers\[1\]: .*twice.* params\.id: .*too many digits.* retry\.attempts: /,
  );
});

test("any values come back from their rows, and from YAML, as they were", async () => {
  const value = fc.jsonValue({ maxDepth: 2 }).filter((it) => !/\d{16}|__proto__/.test(JSON.stringify(it)));
  const name = fc.stringMatching(/^[a-z][\w. ]{0,5}$/);
  const some = <Item>(item: fc.Arbitrary<Item>) => fc.dictionary(name, item, { minKeys: 1, maxKeys: 2 });
  const list = fc.array(value, { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.property(some(value), some(list), list, (params, matrix, args) => {
      const document = asSent({ name: "a", action: { type: "module", module: "m", args }, params, matrix });
      const keys = ["params", "matrix", "action.args"] as const;
      const entries = Object.fromEntries(keys.map((key) => [key, entryOf(draftOf({ document }), key)]));
      expect(toJob(draftOf({ document, entries }))).toEqual(document);
      expect(readJob(printJob(document, "name: b # earlier\nparams: {}"))).toEqual(document);
    }),
    SEEDED,
  );
});

test("whatever YAML holds, the form either takes it all or names what it cannot", async () => {
  const key = fc.constantFrom(...new Set(FIELD_KEYS.flatMap((it) => it.split(/[.:]/))), "schedules", "cron", "job");
  const { tree } = fc.letrec((tie) => ({
    tree: fc.dictionary(key, tie("value"), { maxKeys: 3 }),
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("x", 1, true, null),
      tie("tree"),
      fc.array(tie("value"), { maxLength: 2 }),
    ),
  }));
  let taken = 0;
  await fc.assert(
    fc.property(tree, tree, async (top, action) => {
      const job = asSent({ name: "a", ...(top as object), action: { ...(action as object), type: "http" } });
      const draft = await inForm(typedYaml(printJob(job))).catch((error) => {
        expect(error.message).toContain("The form cannot show this");
      });
      if (!draft) return;
      taken++;
      expect(toJob(draft)).toEqual(job);
    }),
    SEEDED,
  );
  expect(taken).toBeGreaterThan(20);
});

test("comments in the YAML outlast a change in the form", async () => {
  const text = "# Nightly\nname: a\naction:\n  type: command # not http\n  run: ls\n";
  const form = await inForm(typedYaml(text));
  expect(choicesOf(form).type).toBe("command");
  expect((await inYaml(form)).yaml).toBe(text);
  expect((await inYaml({ ...form, entries: { "action.run": "pwd" } })).yaml).toBe(text.replace("ls", "pwd"));
});

test("a value behind an alias is changed in one place alone", () => {
  const earlier = "params: &shared { a: 1 }\nmatrix: *shared\n";
  const job = { params: { a: 2 }, matrix: { a: 1 } };
  expect(readJob(printJob(job, earlier))).toEqual(job);
});

test("YAML as editors save it reads the same, and a fault has its line", () => {
  const text = "name: a\naction:\n  type: http\n  url: x\n";
  for (const saved of [`\ufeff${text}`, text.replaceAll("\n", "\r\n"), `---\n${text}\n\n`]) {
    expect(readJob(saved)).toEqual(readJob(text));
  }
  expect(placeFaults(text, [{ path: "action.url", message: "No." }])).toMatchObject([{ line: 4 }]);
  expect(() => readJob("# nothing yet\n")).toThrow("A job is a set of keys");
  expect(() => readJob("jobs:\n  - name: a\n")).toThrow("whole file");
});

test("changes in either view are laid over a newer revision", async () => {
  const job: any = { name: "a", revision: 1, queue: "default", action: { type: "command", run: "ls" } };
  const theirs: any = { ...job, revision: 2, queue: "slow", action: { ...job.action, cwd: "/tmp" } };
  const typed = { ...startDraft(job), entries: { "action.run": "pwd" } };
  const inText = typedYaml((await inYaml(typed)).yaml ?? "", startDraft(job));
  for (const draft of [typed, await inYaml(typed), inText, await inForm(inText)]) {
    const moved = await onTopOf(theirs, draft);
    expect(moved.base?.revision).toBe(2);
    expect(await jobOf(moved)).toEqual({
      name: "a",
      queue: "slow",
      action: { type: "command", run: "pwd", cwd: "/tmp" },
    });
  }
  const called = await onTopOf({ ...theirs, action: { type: "http", url: "x" } }, typed);
  expect((await jobOf(called)).action).toEqual({ type: "command", run: "pwd" });
});
