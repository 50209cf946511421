import type { Migration } from "./index.ts";

export const events: Migration = ({ rowNumber, numbering }) => `
alter table "jobs" add column "notify" text;

create table "events" (
  "seq" ${rowNumber} primary key,
  "at" bigint not null,
  "kind" text not null,
  "jobId" bigint,
  "runSeq" bigint,
  "firing" bigint,
  "count" bigint not null,
  "node" text
);
${numbering("events")}
`;
