import type { Migration } from "./index.ts";

export const alerts: Migration = ({ rowNumber, name, numbering }) => `
create table "alerts" (
  "seq" ${rowNumber} primary key,
  "at" bigint not null,
  "raisedAt" bigint not null,
  "kind" text not null,
  "jobId" bigint,
  "subject" text not null,
  "runId" text,
  "channel" text not null,
  "route" ${name} not null,
  "state" text not null,
  "messageSeq" bigint,
  "isOpen" integer not null,
  "closes" bigint,
  "once" text,
  "recipients" text,
  "reason" text not null
);
create index "alertsOfJob" on "alerts" ("jobId", "seq");
create index "alertsOpen" on "alerts" ("jobId") where "isOpen" = 1;
create index "alertsWaiting" on "alerts" ("route", "seq") where "state" = 'waiting';
create unique index "alertsOnce" on "alerts" ("once", "route") where "once" is not null;
${numbering("alerts")}

create table "messages" (
  "seq" ${rowNumber} primary key,
  "id" text not null,
  "channel" text not null,
  "route" ${name} not null,
  "firstAlert" bigint not null,
  "lastAlert" bigint not null,
  "count" bigint not null,
  "state" text not null,
  "attempts" integer not null,
  "nextAt" bigint not null,
  "giveUpAt" bigint not null,
  "endedAt" bigint,
  "answer" text,
  "recipients" text,
  "body" text
);
create unique index "messagesPending" on "messages" ("route") where "state" = 'pending';
create index "messagesFailed" on "messages" ("count") where "state" = 'failed';
${numbering("messages")}

create table "streaks" (
  "jobId" ${rowNumber} primary key,
  "failures" bigint not null,
  "failedRun" bigint,
  "goodRun" bigint,
  "goodFiring" bigint,
  "remind" integer not null
);
create index "streaksEnding" on "streaks" ("jobId") where "goodRun" is not null;
create index "streaksToRemind" on "streaks" ("jobId") where "remind" = 1;

create table "vigils" (
  "jobId" ${rowNumber} primary key,
  "since" bigint not null,
  "dueAt" bigint not null,
  "isOverdue" integer not null,
  "rules" text not null
);
create index "vigilsDue" on "vigils" ("dueAt");

create table "snoozes" (
  "jobId" ${rowNumber} primary key,
  "until" bigint not null,
  "by" text not null
);
create index "snoozesEnding" on "snoozes" ("until");
`;
