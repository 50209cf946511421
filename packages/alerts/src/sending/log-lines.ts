import { type LogPage, Refusal } from "@belfry/model";
import type { AlertRow } from "@belfry/store";
import type { Scheduler } from "../parts.ts";
import { plainText, shorten } from "../plain-text.ts";

const LAST_LINES = 20;
const LINE_LENGTH = 300;
const OUTPUT_LENGTH = 100_000;

// Masked again: a colour may have stood in the middle of a secret, or the secret may be newer than the log.
const textOf = (engine: Scheduler, blocks: LogPage["blocks"]) =>
  engine.mask(plainText(blocks.map(({ text }) => text).join("\n")));

async function lastLines(engine: Scheduler, runId: string): Promise<string[]> {
  const text = textOf(engine, (await engine.runs.readLogTail(runId, 0)).blocks);
  const lines = text === "" ? [] : text.split("\n").slice(-LAST_LINES);
  return lines.map((line) => shorten(line, LINE_LENGTH));
}

async function output(engine: Scheduler, runId: string): Promise<string[]> {
  const { blocks, more } = await engine.runs.readLog(runId, 0);
  const printed = blocks.filter(({ stream }) => stream !== "belfry");
  const text = textOf(engine, printed);
  const lines = shorten(text, OUTPUT_LENGTH).split("\n");
  return more || text.length > OUTPUT_LENGTH ? [...lines, "[The output goes on in the run's log.]"] : lines;
}

/** What an alert shows of its run's log. With `isAlone` there is room for all that it printed. */
export async function logLinesOf(engine: Scheduler, { kind, runId }: AlertRow, isAlone: boolean): Promise<string[]> {
  if (runId === null || kind === "recovered" || kind === "missed") return [];
  try {
    return await (kind === "output" && isAlone ? output : lastLines)(engine, runId);
  } catch (error) {
    if (error instanceof Refusal && error.kind === "notFound") return [];
    throw error;
  }
}
