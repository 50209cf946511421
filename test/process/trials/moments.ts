import { setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { SECOND } from "../../../packages/model/src/index.ts";

export const upTo = (max: number) => fc.noBias(fc.integer({ min: 0, max }));

/** Half of them aim at the first milliseconds of a second, in which runs are made, claimed and sent. */
export const MomentOfSecond = fc.oneof(upTo(30), upTo(999));

export function untilMoment(ofSecond: number): Promise<void> {
  return sleep((ofSecond - (Date.now() % SECOND) + SECOND) % SECOND);
}
