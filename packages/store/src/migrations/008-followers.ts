import type { Migration } from "./index.ts";

/** The expression is `UPSTREAM_ID` of run-queries.ts. */
export const followers: Migration = () => `
create index "runsFollowing"
  on "runs" ((substr("follows", length(rtrim("follows", '-0123456789abcdefghijklmnopqrstuvwxyz')) + 1)), "seq")
  where "follows" is not null;
`;
