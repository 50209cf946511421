import type { Migration } from "./index.ts";

export const users: Migration = ({ name }) => `
create table "users" (
  "id" text primary key,
  "name" ${name} not null unique,
  "role" text not null,
  "passwordHash" text,
  "subject" text unique,
  "createdAt" bigint not null,
  "lastSignInAt" bigint
);
create table "apiTokens" (
  "hash" text primary key,
  "name" ${name} not null unique,
  "role" text not null,
  "userId" text,
  "createdBy" text not null,
  "createdAt" bigint not null,
  "expiresAt" bigint,
  "lastUsedAt" bigint
);
alter table "signIns" add column "userId" text;
`;
