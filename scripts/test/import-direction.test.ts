import { expect, test } from "vitest";
import { wrongImports } from "../import-direction.js";
import { temporaryTree } from "./temporary-tree.ts";

function check(member: string, source: string): string[] {
  const files = { "apps/cli/package.json": "{}", "packages/model/package.json": "{}" };
  return wrongImports(
    temporaryTree({ ...files, [`${member}/package.json`]: "{}", [`${member}/src/deep/file.tsx`]: source }),
  );
}

test.each([
  ["packages/engine", 'import { Store } from "@belfry/store";'],
  ["apps/cli", 'const { serve } = await import("@belfry/server");'],
  ["apps/cli", 'import { backUp } from "@belfry/server/backup";'],
  ["apps/web", 'import type { Run } from "@belfry/model"; import "../style.css"; import React from "react";'],
  ["apps/server", 'import manifest from "../../../../package.json";'],
])("%s may write %s", (member, source) => {
  expect(check(member, source)).toEqual([]);
});

test.each([
  ["packages/model", 'import { next } from "@belfry/schedule";'],
  ["packages/store", 'import type { Engine } from "@belfry/engine";'],
  ["packages/actions", 'import {\n  Store,\n} from "@belfry/store";'],
  ["packages/engine", 'export * from "@belfry/actions";'],
  ["apps/web", 'import "@belfry/server/backup";'],
  ["apps/web", 'const lazy = import(\n  "@belfry/schedule"\n);'],
  ["apps/server", 'import "@belfry/cli";'],
  ["packages/schedule", 'import { sql } from "../../../store/src/index.ts";'],
])("%s may not write %s", (member, source) => {
  expect(check(member, source)).toEqual([expect.stringContaining(`${member}/src/deep/file.tsx imports`)]);
});

test("a new package must be given its place", () => {
  expect(check("packages/new", "")).toEqual([expect.stringContaining("packages/new has no place")]);
});
