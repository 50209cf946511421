import type { Notify } from "./channel.ts";

// Apart from the schemas, so that the dashboard can use them without loading zod.

export type Occasion = NonNullable<Notify["on"]>[number];

export const occasionsOf = ({ on = ["failure", "missed"] }: Notify): Occasion[] => on;

export const isOn = (rule: Notify, what: Occasion) => occasionsOf(rule).includes(what);
