import { startPostgres } from "./postgres.ts";

/** One server for the whole suite. Tests get its address with `inject("postgresUrl")`. */
export default async function setUp({ provide }: { provide(key: "postgresUrl", url: string): void }) {
  const postgres = await startPostgres({ durable: false });
  provide("postgresUrl", postgres.url);
  return () => postgres.dispose();
}
