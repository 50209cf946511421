import { faultsUnder, invalid, type Schedule } from "@belfry/model";
import { isRefusal, request } from "../../api/request.ts";
import type { PlainSchedule } from "./plain-schedule.ts";

type Limits = Pick<Schedule, "from" | "until" | "between" | "except" | "days" | "afterFinish">;

/** A schedule as the form holds it: its rule as one line of text, and its limits. */
export interface ScheduleLine {
  text: string;
  dialect?: Schedule["dialect"];
  /** The saved rule, for as long as its text is untouched: it is never put through a second reading. */
  saved?: Schedule;
  /** The options that made the text. They may be half filled in, which the text could not tell. */
  plain?: PlainSchedule;
  limits: Limits;
}

export function toLine({ from, until, between, except, days, afterFinish, ...rule }: Schedule): ScheduleLine {
  const { cron, timespec, rrule, at, every, startup, dialect } = rule;
  const text = cron ?? timespec ?? rrule ?? at ?? (every ? `every ${every}` : startup ? "startup" : "");
  return {
    text,
    dialect,
    saved: Object.keys(rule).length > 0 ? rule : undefined,
    limits: { from, until, between, except, days, afterFinish },
  };
}

/** A line with nothing in it is no schedule. */
export const isFilled = ({ text, saved, limits }: ScheduleLine) =>
  !!saved || text.trim() !== "" || Object.values(limits).some(Boolean);

/** Has the server tell what kind of rule each line is. */
export function readLines(lines: ScheduleLine[]): Promise<Schedule[]> {
  return Promise.all(
    lines.filter(isFilled).map(async ({ text, dialect, saved, limits }, index) => {
      try {
        const rule = saved ?? (await request<Schedule>("POST", "/schedules/read", { text, dialect }));
        return { ...rule, ...Object.fromEntries(Object.entries(limits).filter(([, value]) => (value ?? "") !== "")) };
      } catch (error) {
        throw isRefusal(error, "invalid") ? invalid(faultsUnder(`schedules[${index}]`, error)) : error;
      }
    }),
  );
}
