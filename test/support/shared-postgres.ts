import type { TestProject } from "vitest/node";
import { startPostgres } from "./postgres.ts";

declare module "vitest" {
  interface ProvidedContext {
    postgresUrl: string;
  }
}

/** One server for the whole suite. Tests get its address with `inject("postgresUrl")`. */
export default async function setUp({ provide }: TestProject) {
  const postgres = await startPostgres({ durable: false });
  provide("postgresUrl", postgres.url);
  return () => postgres.dispose();
}
