import { invalidAt } from "@belfry/model";

/** It holds a password, so it is never quoted, and no flag stands for it. */
export function databaseUrlIn({ BELFRY_DATABASE_URL: url }: NodeJS.ProcessEnv): string | undefined {
  if (!url) return undefined;
  if (/^postgres(ql)?:\/\//.test(url)) return url;
  throw invalidAt(
    "BELFRY_DATABASE_URL",
    "Write it as postgres://USER:PASSWORD@HOST:5432/DATABASE, or unset it for SQLite.",
  );
}
