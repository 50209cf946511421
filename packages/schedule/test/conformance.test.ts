import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { previewOf, refusalOf } from "./preview-of.ts";

test.each(["unix", "quartz", "hornbill", "dst"])("every case in %s.jsonl", (name) => {
  const lines = readFileSync(new URL(`cases/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  expect(lines.length).toBeGreaterThan(50);
  for (const line of lines) {
    const { dialect, expression, timezone, after, next, invalid } = JSON.parse(line);
    const preview = () => previewOf({ cron: expression, dialect }, { timezone, after, count: 8 });
    if (invalid) expect.soft(refusalOf(preview), line).toMatch(/^schedules\[0\]\.cron: /);
    else expect.soft(preview().next, line).toEqual(next);
  }
});
