import { isAbsolute } from "node:path";
import { expect, test } from "vitest";
import { readConfiguration } from "../src/process/configuration.ts";

test("the defaults are loopback and the user's data directory, and an empty variable is unset", () => {
  const { folder, ...rest } = readConfiguration({}, { BELFRY_HOST: "", BELFRY_ADMIN_TOKEN: "", BELFRY_DATA: "" });
  expect(rest).toEqual({ port: 4700, host: "127.0.0.1", jobs: [], dryRun: false, debug: false });
  expect(isAbsolute(folder.path) && folder.path !== process.cwd()).toBe(true);
});

test("a flag wins over its variable", () => {
  const environment = { BELFRY_PORT: "1", BELFRY_NODE: "east", BELFRY_DRY_RUN: "false", BELFRY_DEBUG: "1" };
  expect(readConfiguration({ port: "0" }, environment)).toMatchObject({
    port: 0,
    node: "east",
    dryRun: false,
    debug: true,
  });
});

test.each([
  [{ port: "80a" }, {}, '--port: "80a" is not a port'],
  [{}, { BELFRY_PORT: "65536" }, 'BELFRY_PORT: "65536" is not a port'],
  [{ host: "" }, {}, "--host: This must not be empty"],
  [{ jobs: ["a.yaml", ""] }, {}, "--jobs: This must not be empty"],
  [{ data: "" }, {}, "--data: This must not be empty"],
  [{ node: "a b" }, {}, '--node: "a b" is not a valid name'],
  [{ node: "all" }, {}, "has a meaning of its own"],
  [{ queues: "mail,,reports" }, {}, "--queues: "],
  [{ dryRun: true }, { BELFRY_DATABASE_URL: "postgres://localhost/belfry" }, "--dry-run: It needs a throw-away copy"],
  [{}, { BELFRY_DRY_RUN: "ture" }, 'BELFRY_DRY_RUN: "ture" is neither on nor off'],
])("%j with %j is refused", (flags, environment, message) => {
  expect(() => readConfiguration(flags, environment)).toThrow(message);
});

test.each([
  ["BELFRY_SECRET_KEY", "hunter2"],
  ["BELFRY_SECRET_KEY", `hunter2${"a".repeat(57)}`],
  ["BELFRY_ADMIN_TOKEN", "hunter2\n"],
  ["BELFRY_DATABASE_URL", "mysql://user:hunter2@localhost/belfry"],
])("a bad %s is named and not quoted", (name, value) => {
  expect(() => readConfiguration({}, { [name]: value })).toThrow(new RegExp(`^${name}: (?!.*hunter2)`));
});
