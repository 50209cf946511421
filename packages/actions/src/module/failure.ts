import { dirname, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Failure, Version } from "./protocol.ts";

const FRAME = /^\s+at /;
const PLACE = /^\s+at (?:async )?(?:.*? \()?((?:file:\/\/|\/|[A-Z]:\\).*?):(\d+):\d+\)?(?: \{)?$/;
/** An import that cannot be linked has no frames, but its place as a heading. */
const HEADING = /^((?:\/|[A-Z]:\\).*):(\d+)$/;
const NOT_THE_USERS = /[( ]node:|^\s+at <anonymous>:1:1$/;
const LONGEST_MESSAGE = 1000;
const LONGEST_DETAIL = 20_000;

export interface ExplainedFailure {
  message: string;
  /** The innermost line of the user's own code. */
  place?: { file: string; line: number };
  /** The stack, without the frames of Node and Belfry. */
  detail: string;
}

export function explain({ message, detail }: Failure, binFolder: string): ExplainedFailure {
  const own = [binFolder, pathToFileURL(binFolder).href];
  const isNoise = (line: string) =>
    FRAME.test(line) && (NOT_THE_USERS.test(line) || own.some((it) => line.includes(it)));
  const lines = detail.split("\n").flatMap((line) => {
    if (!isNoise(line)) return line;
    // The error's other properties open on its last frame.
    return line.endsWith("{") ? "{" : [];
  });
  const places = lines.flatMap((text, index) => {
    const [, where, line] = (index === 0 ? HEADING : PLACE).exec(text) ?? [];
    if (!where || where.includes("node_modules")) return [];
    return { file: where.startsWith("file:") ? fileURLToPath(where) : where, line: Number(line) };
  });
  return { message, place: places[0], detail: lines.join("\n") };
}

/** For a run: the reason and the log's lines, both masked before they are cut short. */
export function wordFailure(failure: ExplainedFailure, { entry }: Version, mask: (text: string) => string) {
  const { message, place, detail } = failure;
  const where = place ? ` (${relative(dirname(entry), place.file)}:${place.line})` : "";
  const [firstLine = ""] = mask(message).trim().split("\n");
  return { reason: firstLine.slice(0, LONGEST_MESSAGE) + where, lines: mask(detail).slice(0, LONGEST_DETAIL) };
}
