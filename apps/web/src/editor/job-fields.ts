import { type Action, type After, invalidAt, quote } from "@belfry/model";
import { readJson, readList, readNumber, showJson } from "../ui/typed-values.ts";

/** A field holds text, or rows of text such as headers. */
export type Rows = string[][];
export type Entry = string | Rows;

/** Between a value in the job and what its field holds. Reading `undefined` leaves the value out. */
interface Codec {
  show(value: unknown): Entry;
  read(entry: Entry): unknown;
}

const asText = (value: unknown) => (Array.isArray(value) ? value.join(", ") : String(value ?? ""));
const textCodec = (read: (text: string) => unknown, show = asText): Codec => ({
  show,
  read: (entry) => read(String(entry)),
});

const text = textCodec((typed) => typed || undefined);
const textOrBlank = textCodec((typed) => typed);
const number = textCodec(readNumber);
const json = textCodec(readJson, showJson);
const list = textCodec(readList);
const numbers = textCodec((typed) => readList(typed)?.map(readNumber));
const flag = textCodec((typed) => (typed ? typed === "true" : undefined));

export const rowsOf = (entry: Entry): Rows => (typeof entry === "string" ? [] : entry);

const words: Codec = {
  show: (value) => (Array.isArray(value) ? value.map((word) => [word]) : [[""]]),
  read: (entry) => rowsOf(entry).flat(),
};

const pairs: Codec = {
  show: (value) => Object.entries(value ?? {}),
  read(entry) {
    const rows = rowsOf(entry).filter((row) => row.some(Boolean));
    const names = rows.map(([name]) => name);
    if (names.includes("")) throw invalidAt("", "A row has a value and no name. Name it, or remove it.");
    const twice = names.find((name, index) => names.indexOf(name) < index);
    if (twice) throw invalidAt("", `${quote(twice)} stands twice. Keep one.`);
    return rows.length > 0 ? Object.fromEntries(rows) : undefined;
  },
};

/** An unfinished row is sent too, so that each fault's index is its row's. */
const links: Codec = {
  show: (value) => (Array.isArray(value) ? value.map((link: After) => [link.job, link.on, link.if ?? ""]) : []),
  read(entry) {
    const after = rowsOf(entry).map(([job, on, condition]) => ({ job, on, if: condition || undefined }));
    return after.length > 0 ? after : undefined;
  },
};

/** Which of several alternatives the form shows. The fields of the others are left out of the job. */
export interface Choices {
  type: Action["type"];
  content: "none" | "json" | "form" | "body";
  auth: "none" | "basic" | "bearer";
  start: "run" | "argv";
  hook: "off" | "on";
}

const http = { type: "http" } as const;
const command = { type: "command" } as const;
const hook = { hook: "on" } as const;

/** Every field of the form but the schedules, by its path in the job. */
export const JOB_FIELDS = {
  name: [text],
  description: [text],
  tags: [list],
  enabled: [flag],
  timezone: [text],
  "action.method": [text, http],
  "action.url": [text, http],
  "action.headers": [pairs, http],
  "action.json": [json, { ...http, content: "json" }],
  "action.form": [pairs, { ...http, content: "form" }],
  "action.body": [text, { ...http, content: "body" }],
  "action.auth.basic.username": [text, { ...http, auth: "basic" }],
  "action.auth.basic.password": [textOrBlank, { ...http, auth: "basic" }],
  "action.auth.bearer": [text, { ...http, auth: "bearer" }],
  "action.expect.status": [numbers, http],
  "action.expect.bodyIncludes": [text, http],
  "action.expect.bodyExcludes": [text, http],
  "action.callback": [flag, http],
  "action.ca": [text, http],
  "action.run": [textOrBlank, { ...command, start: "run" }],
  "action.shell": [text, { ...command, start: "run" }],
  "action.argv": [words, { ...command, start: "argv" }],
  "action.env": [pairs, command],
  "action.cwd": [text, command],
  "action.user": [text, command],
  "action.stdin": [text, command],
  "action.okExitCodes": [numbers, command],
  "action.grace": [text, { type: "heartbeat" }],
  "action.message": [text, { type: "approval" }],
  after: [links],
  join: [text],
  "hook.method": [text, hook],
  "hook.token": [text, hook],
  "hook.headers": [pairs, hook],
  "hook.perMinute": [number, hook],
  params: [json],
  matrix: [json],
  queue: [text],
  node: [text],
  overlap: [text],
  missed: [text],
  missedWithin: [text],
  onCrash: [text],
  timeout: [text],
  "retry.attempts": [number],
  "retry.delay": [text],
  "retry.factor": [number],
  "retry.maxDelay": [text],
  jitter: [text],
} satisfies Record<string, [codec: Codec, shownWhen?: Partial<Choices>]>;

export type FieldPath = keyof typeof JOB_FIELDS;
