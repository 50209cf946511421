import type { Migration } from "./index.ts";

export const audit: Migration = ({ rowNumber, numbering }) => `
create table "audit" (
  "seq" ${rowNumber} primary key,
  "at" bigint not null,
  "actor" text not null,
  "kind" text not null,
  "action" text not null,
  "name" text not null,
  "runId" text,
  "before" text,
  "after" text
);
create index "auditOfName" on "audit" ("name", "seq");
create index "auditOfActor" on "audit" ("actor", "seq");
create index "auditOfKind" on "audit" ("kind", "seq");
${numbering("audit")}
`;
