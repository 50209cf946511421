import { isRecord } from "@belfry/model";

/** Whether the form's fields can hold a value. Whether the value is allowed is the server's call. */
export type Shape = (value: unknown) => boolean;

export const anything: Shape = () => true;
const isText: Shape = (value) => typeof value === "string";
export const isScalar: Shape = (value) => typeof value !== "object";

export const listOf =
  (item: Shape): Shape =>
  (value) =>
    Array.isArray(value) && value.every(item);

export const recordOf =
  (item: Shape): Shape =>
  (value) =>
    isRecord(value) && Object.values(value).every(item);

/** An object of scalars but for the keys in `shapes`, which has text at its `required` key. */
const objectOf =
  (shapes: Record<string, Shape>, required?: string): Shape =>
  (value) =>
    isRecord(value) &&
    (!required || isText(value[required])) &&
    Object.entries(value).every(([key, child]) => (Object.hasOwn(shapes, key) ? shapes[key] : isScalar)?.(child));

const texts = listOf(isText);

export const isSchedules = listOf(
  objectOf({ cron: isText, timespec: isText, rrule: isText, at: isText, except: texts }),
);
export const isLinks = listOf(objectOf({}, "job"));
export const isRules = listOf(objectOf({ on: texts, to: texts }, "channel"));
export const isParams: Shape = (value) => listOf(objectOf({ params: isParams }, "name"))(value);
