import { startPostgres } from "./postgres.ts";

/** One server for the whole suite. Tests get its address with `inject("postgresUrl")`. */
export default async function setUp({ provide }) {
  const postgres = await startPostgres({ durable: false });
  provide("postgresUrl", postgres.url);
  return () => postgres.dispose();
}
