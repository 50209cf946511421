import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Bundle } from "@belfry/model";

const JOBS_PER_TURN = 50;
const JOBS_KEY = "jobs:\n";

/** Text that is written as JSON writes it: the merge key, and whatever holds or ends in space that an editor hides. */
const FRAGILE = /^<<$|^\s|[^\S\n]$|[^\S\n]\n|[^\P{Cc}\n]|[\p{Cs}\u2028\u2029\ufeff]/u;

export async function writeYaml({ jobs, ...rest }: Bundle): Promise<string> {
  const { Document, visit } = await import("yaml");

  function write(value: object): string {
    // Other tools still read YAML 1.1, where `no` is false and 12:30 is a number.
    const document = new Document(value, { aliasDuplicateObjects: false, compat: "yaml-1.1" });
    visit(document, {
      Scalar(_, node) {
        if (typeof node.value === "string" && FRAGILE.test(node.value)) node.type = "QUOTE_DOUBLE";
        // From here on, JavaScript would write digits that the reader refuses as inexact.
        if (typeof node.value === "number" && Math.abs(node.value) > Number.MAX_SAFE_INTEGER) node.format = "EXP";
      },
    });
    return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
  }

  let text = write({ jobs: jobs.slice(0, JOBS_PER_TURN) });
  for (let from = JOBS_PER_TURN; from < jobs.length; from += JOBS_PER_TURN) {
    await letOthersRun();
    text += write({ jobs: jobs.slice(from, from + JOBS_PER_TURN) }).slice(JOBS_KEY.length);
  }
  return Object.keys(rest).length > 0 ? text + write(rest) : text;
}
