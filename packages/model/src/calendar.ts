import * as z from "zod";
import { Name } from "./fields.ts";
import { closedObject } from "./validation.ts";

const Day = z.string().max(100);

export const Calendar = closedObject({
  name: Name,
  description: z.string().max(1000).optional(),
  dates: z
    .array(
      z.union([Day, closedObject({ from: Day, until: Day })], {
        error: 'Write a date as "2027-12-25", or a range as { from: "2027-12-24", until: "2027-12-31" }.',
      }),
    )
    .max(10_000)
    .default([]),
  ics: z.string().optional().describe("The text of an .ics file, whose events are excepted too."),
});
export type Calendar = z.output<typeof Calendar>;
