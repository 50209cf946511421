import { setImmediate as nextTurn } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Engine } from "@belfry/engine";
import { credentialsOf, splitAt } from "@belfry/importers/credentials";
import { type Bundle, type JsonObject, MASK, quote, Refusal } from "@belfry/model";
import { credentialsIn, hasTemplateSyntax, loginCredentials } from "@belfry/template";

type Fields = Record<string, unknown>;
type Mask = (text: string) => string;

/** The fields of a job, a run or a variable into which a credential may have been typed. */
const TYPED_FIELDS = ["action", "params", "matrix", "hook", "value"];
/** Where an answer holds further jobs, runs or variables: a page's items, and a revision's job. */
const NESTED_FIELDS = ["items", "job"];
const CHECKED_PER_TURN = 100;

const isFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;

function credentialsAmong(value: unknown, name: string): string[] {
  if (typeof value === "string") return credentialsOf(value, name).filter((found) => !hasTemplateSyntax(found));
  if (Array.isArray(value)) {
    const ofItems = value.flatMap((item) => credentialsAmong(item, name));
    return name === "argv" ? [...ofItems, ...credentialsIn(value, name)] : ofItems;
  }
  if (!isFields(value)) return [];
  const { username, password } = value;
  return [
    ...(typeof username === "string" && password === "" ? loginCredentials(username, password) : []),
    // A variable, like a Hornbill parameter, has its name beside its value.
    ...Object.entries(value).flatMap(([key, member]) =>
      credentialsAmong(member, key === "value" ? `${value.name}` : key),
    ),
  ];
}

function mapTexts(value: unknown, map: Mask): unknown {
  if (typeof value === "string") return map(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, map));
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, mapTexts(member, map)]));
}

function hideIn(record: Fields, maskSecrets: Mask): Fields {
  const typed = Object.fromEntries(TYPED_FIELDS.flatMap((key) => (record[key] ? [[key, record[key]]] : [])));
  const credentials = [...new Set(credentialsAmong({ ...typed, name: record.name }, ""))];
  const hide = (text: string) =>
    splitAt(maskSecrets(text), credentials)
      .map((piece, place) => (place % 2 ? MASK : piece))
      .join("");
  const hidden = mapTexts(typed, hide) as Fields;
  // Clients go by the type, even if a password happens to be "command".
  if (isFields(hidden.action) && isFields(record.action)) hidden.action.type = record.action.type;
  return hidden;
}

/** An answer as it is shown to those who cannot edit jobs, and so have no other way to a job's credentials. */
export function withoutCredentials(answer: unknown, maskSecrets: Mask): unknown {
  if (Array.isArray(answer)) return answer.map((item) => withoutCredentials(item, maskSecrets));
  if (!isFields(answer)) return answer;
  const shown = { ...answer, ...hideIn(answer, maskSecrets) };
  for (const key of NESTED_FIELDS) if (key in answer) shown[key] = withoutCredentials(answer[key], maskSecrets);
  return shown;
}

/** A form sends a job's defaults back as it was shown them. Those with a part hidden are left to the job. */
export async function withoutHiddenDefaults(engine: Engine, name: string, params: JsonObject | undefined) {
  if (!params || !JSON.stringify(params).includes(MASK)) return params;
  const shown = hideIn(await engine.jobs.get(name), engine.mask).params;
  const isAsShown = (key: string) => isFields(shown) && isDeepStrictEqual(params[key], shown[key]);
  return Object.fromEntries(Object.entries(params).filter(([key]) => !isAsShown(key)));
}

/** An export with a part hidden would pass for a backup, so it is given whole or not at all. */
export async function refuseIfHoldsCredentials({ jobs = [], vars = {} }: Bundle, maskSecrets: Mask): Promise<void> {
  const variables = Object.entries(vars).map(([name, value]) => ({ name, value }));
  for (const [index, record] of [...jobs, ...variables].entries()) {
    if (index % CHECKED_PER_TURN === 0) await nextTurn();
    if (JSON.stringify(withoutCredentials(record, maskSecrets)) === JSON.stringify(record)) continue;
    const remedy = "Ask an admin to export it, or to move the credential into a secret.";
    throw new Refusal("forbidden", `${quote(record.name)} holds a credential that your role is not shown. ${remedy}`);
  }
}
