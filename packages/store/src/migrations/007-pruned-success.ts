import type { Migration } from "./index.ts";

/** Of a success that was pruned before this, only the slot is known. */
export const prunedSuccess: Migration = () => `
alter table "jobs" add column "prunedSuccessAt" bigint;
update "jobs" set "prunedSuccessAt" = "prunedUntil" where "prunedUntil" is not null;
`;
