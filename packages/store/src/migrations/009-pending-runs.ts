import type { Migration } from "./index.ts";

/** Without the running, so that a run that starts at once never touches it. */
export const pendingRuns: Migration = () => `
create index "runsPending" on "runs" ("status", "seq") where "finishedAt" is null and "status" <> 'running';
`;
