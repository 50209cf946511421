import type { Migration } from "./index.ts";

export const firstTables: Migration = ({ rowNumber, name }) => `
create table "jobs" (
  "id" ${rowNumber} primary key,
  "name" ${name} not null unique,
  "revision" bigint not null,
  "enabled" integer not null,
  "paused" integer not null,
  "deleted" integer not null,
  "nextSlot" bigint,
  "lastSlot" bigint,
  "delayFrom" bigint,
  "replaySlot" bigint,
  "dueAt" bigint,
  "prunedUntil" bigint,
  "prunedSeq" bigint,
  "failedFiring" bigint,
  "problem" text,
  "earlyPing" text,
  "hasSlots" integer not null,
  "atStartup" integer not null,
  "queue" text not null,
  "tags" text not null,
  "calendars" text not null,
  "searchText" text not null
);
create index "jobsDue" on "jobs" ("dueAt") where "dueAt" is not null;
create index "jobsFailing" on "jobs" ("name") where "failedFiring" is not null or "problem" is not null;

create table "revisions" (
  "jobId" bigint not null,
  "revision" bigint not null,
  "savedAt" bigint not null,
  "anchor" bigint not null,
  "document" text not null,
  primary key ("jobId", "revision")
);

create table "runs" (
  "seq" ${rowNumber} primary key,
  "id" text not null,
  "firing" bigint not null,
  "jobId" bigint not null,
  "revision" bigint not null,
  "variant" text not null,
  "trigger" text not null,
  "status" text not null,
  "slot" bigint,
  "lastSlot" bigint,
  "count" bigint not null default 1,
  "dueAt" bigint not null,
  "startedAt" bigint,
  "retriedAt" bigint,
  "finishedAt" bigint,
  "mode" text not null,
  "queue" text not null,
  "line" ${name} not null,
  "behind" integer not null,
  "wakeAt" bigint,
  "node" text,
  "attempts" integer not null,
  "reruns" integer not null default 0,
  "statusCode" integer,
  "exitCode" integer,
  "flow" text,
  "resumes" bigint,
  "follows" text,
  "waitsFor" text,
  "answeredAttempt" integer,
  "progress" text,
  "inbox" text,
  "firingFault" text,
  "upstream" text,
  "trace" text,
  "cancelReason" text,
  "reason" text,
  "earlierAttempts" text,
  "params" text,
  "output" text
);
-- Starting a run touches only indexes that are small or that grow at their end, however long the history is.
create unique index "runsOneVerdict" on "runs" ("slot", "jobId", "variant") where "trigger" = 'schedule';
create index "runsActive" on "runs" ("jobId", "variant", "behind", "seq") where "finishedAt" is null;
create index "runsBegun" on "runs" ("queue") where "finishedAt" is null and "attempts" > 0;
create index "runsReady" on "runs" ("line", "seq") where "status" = 'queued' and "behind" = 0 and "wakeAt" is null;
create index "runsAsleep" on "runs" ("wakeAt") where "wakeAt" is not null;
create index "runsCancelling" on "runs" ("node") where "cancelReason" is not null and "finishedAt" is null;
create index "runsHistory" on "runs" ("jobId", "seq", "status") where "finishedAt" is not null;
create index "runsUnusual" on "runs" ("status", "seq") where "finishedAt" is not null and "status" <> 'succeeded';
create index "runsFlow" on "runs" ("flow", "seq") where "flow" is not null;
create index "runsFlowActive" on "runs" ("flow") where "flow" is not null and "finishedAt" is null;
create index "runsStretches" on "runs" ("jobId", "lastSlot") where "lastSlot" is not null;

create table "links" (
  "jobId" bigint not null,
  "upstreamId" bigint not null,
  primary key ("upstreamId", "jobId")
);
create index "linksOfJob" on "links" ("jobId");

create table "joins" (
  "flow" text not null,
  "jobId" bigint not null,
  "state" text not null,
  "updatedAt" bigint not null,
  "arrivals" text not null,
  primary key ("flow", "jobId")
);
create index "joinsOpen" on "joins" ("flow") where "state" = 'open';
create index "joinsByAge" on "joins" ("updatedAt");

create table "logChunks" (
  "runSeq" bigint not null,
  "firstLine" bigint not null,
  "lastLine" bigint not null,
  "bytes" integer not null,
  "blocks" text not null,
  primary key ("runSeq", "lastLine")
);

create table "queues" (
  "name" ${name} primary key,
  "document" text not null,
  "paused" integer not null,
  "recentStarts" text not null
);

create table "entries" (
  "kind" text not null,
  "name" ${name} not null,
  "value" text not null,
  "updatedAt" bigint not null,
  primary key ("kind", "name")
);

create table "nodes" (
  "name" ${name} primary key,
  "holder" text,
  "state" text not null,
  "isPrimary" integer not null,
  "queues" text,
  "keyPrint" text not null,
  "startedAt" bigint not null,
  "seenAt" bigint not null,
  "leftovers" text not null
);

create table "changes" (
  "node" text not null,
  "place" integer not null,
  "seq" bigint not null,
  "note" text not null,
  primary key ("node", "place")
);

create table "signIns" (
  "kind" text not null,
  "hash" text not null,
  "expiresAt" bigint not null,
  primary key ("kind", "hash")
);
`;
