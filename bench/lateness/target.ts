import { startChild } from "./child.ts";
import { get } from "./http-client.ts";

export interface Arrival {
  path: string;
  at: number;
}

export type TargetQuestion = "ports" | "count" | "take";

export type Target = Awaited<ReturnType<typeof startTarget>>;

/** The server that the jobs call. It notes when each request arrives. */
export async function startTarget() {
  const child = await startChild<TargetQuestion, unknown>(new URL("./target-process.ts", import.meta.url));
  const origins = ((await child.ask("ports")) as number[]).map((port) => `http://127.0.0.1:${port}`);
  const target = {
    /** A path that ends in ?slow is answered after two seconds. */
    url: origins[0] ?? "",
    origins,
    count: () => child.ask("count") as Promise<number>,
    /** The arrivals since the last call. */
    take: () => child.ask("take") as Promise<Arrival[]>,
    stop: child.stop,
  };
  // Or whoever went first would pay for the target's cold code.
  await Promise.all(Array.from({ length: 10_000 }, () => get(target.url)));
  await target.take();
  return target;
}
