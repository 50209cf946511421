import { queryOnce } from "../../support/postgres.ts";
import { eventually } from "../../support/runs.ts";

/** What `holdClaim` needs of the server: a standby that never comes, and that no commit waits for unless it asks to. */
export const ABSENT_STANDBY = ["synchronous_standby_names=nobody", "synchronous_commit=local"];

const SET_UP = [
  `create sequence "claims"`,
  `create function "holdFirstClaim"() returns trigger language plpgsql as $$ begin
    if nextval('claims') = 1 then set local synchronous_commit = on; end if;
    return null;
  end $$`,
  `create trigger "hold" after insert or update on "runs" for each row when (new."status" = 'running')
    execute function "holdFirstClaim"()`,
];

const HELD = `
  select "name" from pg_stat_activity join "nodes" on application_name = 'belfry ' || "holder"
  where wait_event = 'SyncRep'`;

/**
 * Makes PostgreSQL write the claim that `cause` brings about to disk and never say so, which holds a node between its
 * claim and its start. Answers with that node's name.
 */
export async function holdClaim(url: string, cause: () => Promise<unknown>): Promise<string> {
  for (const statement of SET_UP) await queryOnce(url, statement);
  await cause();
  return eventually("a claim", async () => (await queryOnce(url, HELD))[0]?.name);
}
