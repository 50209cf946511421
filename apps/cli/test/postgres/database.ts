import { randomBytes } from "node:crypto";
import { inject } from "vitest";
import { emptySchema } from "../../../../test/support/postgres.ts";

/** The test server trusts every connection, so this is only something that must never be shown. */
export const PASSWORD = "pw-never-shown";

export const newKey = () => randomBytes(32).toString("base64");

export async function emptyDatabase(): Promise<string> {
  return (await emptySchema(inject("postgresUrl"))).replace("@", `:${PASSWORD}@`);
}
