import { Bundle, type Calendar, type Channel, isRecord, Job, type Queue } from "@belfry/model";

type Fields = Record<string, unknown>;

/** Stands for a link that cannot be read. */
export const UNREAD_UPSTREAM = "stand-in-for-an-unread-link";
const HARMLESS_ACTION = { type: "command", run: "true" } as const;

/** For each list of a bundle, a sound item of a given name. */
export const STAND_INS = {
  jobs: (name: string) => ({ name, action: HARMLESS_ACTION }),
  queues: (name: string): Queue => ({ name }),
  calendars: (name: string): Calendar => ({ name, dates: [] }),
  // Mail is the one kind that suits every rule.
  channels: (name: string): Channel => ({ name, type: "smtp", host: "invalid", from: "nobody", to: ["nobody"] }),
};

const isListOfItems = (key: string): key is keyof typeof STAND_INS => Object.hasOwn(STAND_INS, key);

/** What keeps the place of an item in a job's list, so that later items keep their numbers. */
const ITEMS: Fields = { schedules: { startup: true }, after: { job: UNREAD_UPSTREAM } };

/** `jobs`, `[3]`, `.schedules`, `[0]` */
const PLACE = /^(\w*)(?:\[(\d+)\](?:\.(\w+)(?:\[(\d+)\])?)?)?/;

function dropUnknownKeys(fields: Fields, shape: object): void {
  for (const key of Object.keys(fields)) if (!Object.hasOwn(shape, key)) delete fields[key];
}

/** The part of a bundle that is set aside for a fault: one field of a job, or one item of such a field. */
export const placeOf = (path: string) => PLACE.exec(path)?.[0] ?? "";

/**
 * Puts something sound where a fault is, so that the checks, which stop at a job's first fault, get further. With
 * `wholeItem`, only the name is left of the job or other item.
 */
export function setAside(document: unknown, path: string, { wholeItem }: { wholeItem: boolean }): void {
  if (!isRecord(document)) return;
  const [, key = "", index, field, position] = PLACE.exec(path) ?? [];
  const list = document[key];
  if (key === "") dropUnknownKeys(document, Bundle.shape);
  if (index === undefined || !Array.isArray(list) || !isListOfItems(key)) {
    delete document[key];
    return;
  }

  const item: unknown = list[Number(index)];
  const unnamed = `stand-in-for-item-${index}`;
  if (!isRecord(item) || key !== "jobs" || wholeItem) {
    const name = isRecord(item) && field !== "name" ? item.name : undefined;
    list[Number(index)] = STAND_INS[key](typeof name === "string" ? name : unnamed);
    return;
  }

  const items = item[field ?? ""];
  if (field === undefined) dropUnknownKeys(item, Job.shape);
  else if (field === "name") item.name = unnamed;
  else if (field === "action") item.action = HARMLESS_ACTION;
  else if (position !== undefined && Array.isArray(items) && ITEMS[field]) items[Number(position)] = ITEMS[field];
  else delete item[field];
}
