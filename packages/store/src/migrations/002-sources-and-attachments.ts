import type { Migration } from "./index.ts";

export const sourcesAndAttachments: Migration = ({ name }) => `
alter table "jobs" add column "source" text;
create index "jobsOfSource" on "jobs" ("source") where "source" is not null;

create table "attachments" (
  "runSeq" bigint not null,
  "name" ${name} not null,
  "contentType" text not null,
  "bytes" integer not null,
  "attachedAt" bigint not null,
  "base64" text not null,
  primary key ("runSeq", "name")
);
`;
