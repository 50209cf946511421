import { note } from "./reports.ts";

const LONGEST_BYTES = 1024 * 1024;

function toPlain(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Error) return { name: value.name, message: value.message };
  return value instanceof Set ? [...value] : value;
}

/** A value that cannot be kept fails nothing: the work is done, and a retry would do it twice. */
export function writeResult(value: unknown): string | undefined {
  try {
    const json: string | undefined = JSON.stringify(value, toPlain);
    if (Buffer.byteLength(json ?? "") <= LONGEST_BYTES) return json;
    note("The return value was not kept, because it is longer than 1 MiB. Use ctx.attach for it.");
  } catch (error) {
    note(`The return value was not kept, because it cannot be written as JSON: ${String(error).split("\n")[0]}`);
  }
  return undefined;
}
