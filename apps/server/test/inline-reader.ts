import { Reader, type WithReader } from "../src/importing/reader.ts";
import { perform } from "../src/importing/tasks.ts";

/** The real readers, without the thread that only a built server has. */
export const withInlineReader: WithReader = (work) =>
  work(new Reader(async (order) => structuredClone(perform(structuredClone(order)))));
