import * as z from "zod";
import { Instant } from "./fields.ts";

/** `belfry` is Belfry's own voice: what it sent, what came back, why it stopped. */
export const LogStream = z.enum(["stdout", "stderr", "belfry"]);
export type LogStream = z.output<typeof LogStream>;

/** Lines that arrived together on one stream. A run's lines are numbered from 1, through all its attempts. */
export const LogBlock = z.object({
  firstLine: z.int(),
  at: Instant,
  stream: LogStream,
  text: z.string().describe("One or more lines, joined by newlines. They may hold ANSI colours."),
});
export type LogBlock = z.output<typeof LogBlock>;

export const LogPage = z.object({
  blocks: z.array(LogBlock).describe("Where line numbers jump, the log was cut to its limit."),
  lastLine: z.int().describe("Pass this as `after` to read on."),
  more: z.boolean().describe("More lines can be read at once."),
  ended: z.boolean().describe("The run is over and these are its last lines."),
  unfinished: z.string().describe("A line still being written, such as a progress bar. It has no number yet."),
});
export type LogPage = z.output<typeof LogPage>;
