import type { Action } from "@belfry/model";
import {
  type Codec,
  flag,
  json,
  links,
  list,
  namedLists,
  namedValues,
  number,
  numbers,
  pairs,
  text,
  textOrBlank,
  values,
  words,
} from "./codecs.ts";
import { isParams, isRules } from "./shapes.ts";

/** Which of several alternatives the form shows. The fields of the others are left out of the job. */
export interface Choices {
  type: Action["type"];
  content: "none" | "json" | "form" | "body";
  auth: "none" | "basic" | "bearer";
  start: "run" | "argv";
  hook: "off" | "on";
  alerts: "default" | "own" | "none";
}

const http = { type: "http" } as const;
const command = { type: "command" } as const;
const module = { type: "module" } as const;
const hornbill = { type: "hornbill" } as const;
const hook = { hook: "on" } as const;

/** Every field of the form but the schedules, by its path in the job. A prefix tells apart those that share one. */
const JOB_FIELDS = {
  name: [text],
  description: [text],
  tags: [list],
  enabled: [flag],
  timezone: [text],
  "action.method": [text, http],
  "action.url": [text, http],
  "action.headers": [pairs, http],
  "action.json": [json(), { ...http, content: "json" }],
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
  "action.module": [text, module],
  "module:action.method": [text, module],
  "action.args": [values, module],
  "action.instance": [text, hornbill],
  "action.apiKey": [text, hornbill],
  "action.service": [text, hornbill],
  "hornbill:action.method": [text, hornbill],
  "action.params": [json(isParams), hornbill],
  "action.grace": [text, { type: "heartbeat" }],
  "action.message": [text, { type: "approval" }],
  after: [links],
  join: [text],
  "hook.method": [text, hook],
  "hook.token": [text, hook],
  "hook.headers": [pairs, hook],
  "hook.perMinute": [number, hook],
  params: [namedValues],
  matrix: [namedLists],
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
  notify: [json(isRules), { alerts: "own" }],
} satisfies Record<string, [codec: Codec, shownWhen?: Partial<Choices>]>;

export type FieldKey = keyof typeof JOB_FIELDS;

export const FIELD_KEYS = Object.keys(JOB_FIELDS) as FieldKey[];

export function fieldOf(key: FieldKey) {
  const [codec, shownWhen = {}]: [Codec, Partial<Choices>?] = JOB_FIELDS[key];
  return {
    path: key.slice(key.indexOf(":") + 1),
    codec,
    /** Whether it is a field of this kind of action, or of none. */
    goesWith: (type: unknown) => !shownWhen.type || shownWhen.type === type,
    isShown: (choices: Choices) =>
      Object.entries(shownWhen).every(([name, value]) => choices[name as keyof Choices] === value),
  };
}
