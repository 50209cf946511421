import { inert, inertLine } from "./inert.ts";
import { stderr, stdout } from "./outlet.ts";

/** What a command has to say when it is done. */
export interface Report {
  /** What `--json` prints. */
  data: unknown;
  /** What is printed otherwise, with users' text made inert. */
  lines(): string[];
  /** For standard error, where they stay out of a file or a pipe. */
  remarks?: (string | false | null | undefined)[];
  exitCode?: number;
}

export const asJson = (data: unknown, indent = 2) => inert(JSON.stringify(data, null, indent));

/** YAML that goes to a file or a pipe stays as it is: outside double quotes, an escape would change what it means. */
export const asYaml = (text: string) => (process.stdout.isTTY ? inert(text) : text);

export async function printReport({ data, lines, remarks = [], exitCode }: Report, { json }: { json?: boolean }) {
  await stdout.print(json ? [asJson(data)] : lines());
  await stderr.print(remarks.flatMap((remark) => (remark ? inertLine(remark) : [])));
  process.exitCode = exitCode;
}
