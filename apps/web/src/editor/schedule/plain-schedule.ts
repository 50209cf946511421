export const DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;
export type Day = (typeof DAYS)[number];

/** By their names in a time spec. */
export const DAY_SETS = { "": DAYS, week: DAYS.slice(0, 5), end: DAYS.slice(5) };

export const UNITS = { s: "seconds", m: "minutes", h: "hours", d: "days" };

/** A schedule as the builder's options. Each kind uses some of them, and the others wait for a change of kind. */
export interface PlainSchedule {
  kind: "repeat" | "daily" | "monthly" | "interval" | "once" | "startup";
  time: string;
  days: readonly Day[];
  minutes: number;
  allDay: boolean;
  from: string;
  until: string;
  /** Of the month: 1 is the first, and 0 the last. */
  nth: number;
  of: Day | "day";
  amount: string;
  unit: keyof typeof UNITS;
  at: string;
}

export const USUAL: Omit<PlainSchedule, "kind"> = {
  time: "09:00",
  days: DAYS,
  minutes: 15,
  allDay: true,
  from: "09:00",
  until: "17:00",
  nth: 1,
  of: "day",
  amount: "1",
  unit: "h",
  at: "",
};

/** What stands after a time spec's slash for these days, if it has a word for them. */
export function nameOfDays(days: readonly Day[]): string | undefined {
  return days.length === 1 ? days[0] : Object.entries(DAY_SETS).find(([, set]) => `${set}` === `${days}`)?.[0];
}

function dailyCron({ time, days }: PlainSchedule): string {
  const [hour, minute] = time ? time.split(":").map(Number) : ["HH", "MM"];
  const name = nameOfDays(days);
  return `${minute} ${hour} * * ${name === "" ? "*" : name === "week" ? "MON-FRI" : `${days}`.toUpperCase()}`;
}

/** An option that is left blank makes a text that the server refuses, never another schedule. */
export function writePlain(plain: PlainSchedule): string {
  const clock = (key: "time" | "from" | "until") => plain[key] || "HH:MM";
  switch (plain.kind) {
    case "repeat": {
      const date = nameOfDays(plain.days);
      return `${plain.allDay ? "" : `${clock("from")}-${clock("until")}`}@${plain.minutes}${date && `/${date}`}`;
    }
    case "daily":
      return dailyCron(plain);
    case "monthly":
      return `${clock("time")}/${plain.nth}${plain.of === "day" ? "" : plain.of}`;
    case "interval":
      return `every ${plain.amount || "N"}${plain.unit}`;
    case "once":
      return plain.at || "YYYY-MM-DD";
    case "startup":
      return "startup";
  }
}
