import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { at, timetableOf } from "./preview-of.ts";

// The matcher here shares nothing with the package: it asks Intl about every minute and tests it against plain sets.

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const HOST_ZONES = ["UTC", "Australia/Sydney", "America/Los_Angeles", "Asia/Kathmandu"];

afterEach(() => vi.unstubAllEnvs());

function minutesAround(timezone: string, date: string) {
  const format = new Intl.DateTimeFormat("sv", { timeZone: timezone, dateStyle: "short", timeStyle: "short" });
  const minutes = Array.from({ length: 5 * 1440 }, (_, index) => {
    const instant = at(date) - 3 * DAY + index * MINUTE;
    return { instant, wall: at(`${format.format(instant).replace(" ", "T")}Z`) };
  });
  return { timezone, minutes, toString: () => `${timezone} around ${date}` };
}

const STAGES = [
  ["Europe/Berlin", "2027-03-28"],
  ["Europe/Berlin", "2027-10-31"],
  ["America/Santiago", "2027-09-05"],
  ["America/Santiago", "2027-04-04"],
  ["Australia/Lord_Howe", "2027-10-03"],
  ["Australia/Lord_Howe", "2027-04-04"],
  ["Antarctica/Troll", "2027-10-31"],
  ["Pacific/Apia", "2011-12-30"],
  ["Asia/Kolkata", "2028-03-01"],
].map(([timezone, date]) => minutesAround(timezone, date));

function field(min: number, max: number) {
  const all = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const value = fc.integer({ min, max });
  const step = fc.integer({ min: 1, max: 9 });
  const item = fc.oneof(
    value.map((n) => ({ text: `${n}`, values: [n] })),
    step.map((by) => ({ text: `*/${by}`, values: all.filter((_, index) => index % by === 0) })),
    fc.tuple(value, value, step).map(([from, to, by]) => {
      const walked =
        from <= to ? all.slice(from - min, to - min + 1) : [...all.slice(from - min), ...all.slice(0, to - min + 1)];
      return { text: `${from}-${to}/${by}`, values: walked.filter((_, index) => index % by === 0) };
    }),
  );
  const list = fc.array(item, { minLength: 1, maxLength: 3 });
  return fc.oneof(
    fc.constant({ text: "*", values: all }),
    list.map((items) => ({
      text: items.map(({ text }) => text).join(),
      values: items.flatMap(({ values }) => values),
    })),
  );
}

const clock = (minute: number) => new Date(minute * MINUTE).toISOString().slice(11, 16);
const minuteOfDay = (wall: number) => (wall % DAY) / MINUTE;
const since = (start: number, minute: number) => (minute - start + 1440) % 1440;
const timeOfDay = fc.oneof(
  fc.integer({ min: 0, max: 1439 }),
  fc.integer({ min: 0, max: 16 }).map((n) => n * 15),
);
const twoTimes = fc.tuple(timeOfDay, timeOfDay).filter(([start, end]) => start !== end);

function onTheClock(minutes, wild: boolean, matches: (wall: number) => boolean): number[] {
  if (wild) return minutes.filter(({ wall }) => matches(wall)).map(({ instant }) => instant);
  let reached = minutes[0].wall;
  return minutes.flatMap(({ instant, wall }) => {
    let due = false;
    for (; reached <= wall; reached += MINUTE) due ||= matches(reached);
    return due ? [instant] : [];
  });
}

const cron = fc
  .tuple(field(0, 59), field(0, 23), field(1, 31), field(0, 6), fc.option(twoTimes))
  .map(([minute, hour, date, weekday, window]) => ({
    schedule: {
      cron: `${minute.text} ${hour.text} ${date.text} * ${weekday.text}`,
      between: window?.map(clock).join("-"),
    },
    slots: (minutes) =>
      onTheClock(minutes, minute.text[0] === "*" || hour.text[0] === "*", (wall) => {
        const time = new Date(wall);
        const days = [date.values.includes(time.getUTCDate()), weekday.values.includes(time.getUTCDay())];
        return (
          minute.values.includes(time.getUTCMinutes()) &&
          hour.values.includes(time.getUTCHours()) &&
          (date.text[0] === "*" || weekday.text[0] === "*" ? days[0] && days[1] : days[0] || days[1]) &&
          (!window || since(window[0], minuteOfDay(wall)) <= since(...window))
        );
      }),
  }));

const timespec = fc.tuple(twoTimes, fc.integer({ min: 1, max: 200 })).map(([[start, end], step]) => ({
  schedule: { timespec: `${clock(start)}-${clock(end)}@${step}/end` },
  slots: (minutes) =>
    onTheClock(minutes, true, (wall) => {
      const passed = since(start, minuteOfDay(wall));
      return (
        passed <= since(start, end) && passed % step === 0 && new Date(wall - passed * MINUTE).getUTCDay() % 6 === 0
      );
    }),
}));

const every = fc.integer({ min: 1, max: 500 }).map((step) => ({
  schedule: { every: `${step}m` },
  slots: (minutes) =>
    minutes.map(({ instant }) => instant).filter((instant) => (instant - at("2027-01-01")) % (step * MINUTE) === 0),
}));

const everyInWindow = fc.tuple(twoTimes, fc.integer({ min: 1, max: 200 })).map(([[start, end], step]) => ({
  schedule: { every: `${step}m`, between: `${clock(start)}-${clock(end)}` },
  slots(minutes) {
    const firstShowing = (wall: number) =>
      minutes.find((minute) => minute.wall >= wall)?.instant ?? minutes.at(-1).instant + MINUTE;
    const slots: number[] = [];
    for (
      let opens = minutes[0].wall - (minutes[0].wall % DAY) + start * MINUTE;
      opens <= minutes.at(-1).wall;
      opens += DAY
    ) {
      const closes = Math.min(firstShowing(opens + since(start, end) * MINUTE), firstShowing(opens + DAY) - 1);
      for (let slot = firstShowing(opens); slot <= closes; slot += step * MINUTE) slots.push(slot);
    }
    return slots;
  },
}));

const sorted = (slots: number[]) => [...new Set(slots)].sort((a, b) => a - b);

function walk(next: (after: number) => number | null, after: number, until: number): number[] {
  const slots: number[] = [];
  for (let slot = next(after); slot !== null && slot <= until; slot = next(slot)) slots.push(slot);
  return slots;
}

test.each(HOST_ZONES)("unions agree with a minute-by-minute matcher on a host in %s", async (hostZone) => {
  vi.stubEnv("TZ", hostZone);
  expect(new Date(0).getTimezoneOffset() === 0).toBe(hostZone === "UTC");
  const schedules = fc.array(fc.tuple(fc.oneof(cron, cron, timespec, every, everyInWindow), fc.boolean()), {
    minLength: 1,
    maxLength: 3,
  });
  const offset = fc.integer({ min: 0, max: 1.5 * DAY });
  await fc.assert(
    fc.property(
      fc.constantFrom(...STAGES),
      schedules,
      offset,
      fc.integer({ min: 0, max: 300 }),
      (stage, parts, skip, limit) => {
        const { timezone, minutes } = stage;
        const [after, until] = [minutes[1500].instant + skip, minutes.at(-1).instant];
        const dateOf = (instant: number) =>
          new Date(minutes[(instant - minutes[0].instant) / MINUTE].wall).toISOString().slice(0, 10);
        const holiday = dateOf(minutes[4000].instant);
        const timetable = timetableOf(
          parts.map(([{ schedule }, excepts]) => ({ ...schedule, except: excepts ? ["holiday"] : [] })),
          { timezone, calendars: { holiday: { dates: [holiday] } } },
        );
        const each = parts.map(([{ slots }]) => slots(minutes).filter((slot) => slot > after && slot <= until));
        const slots = sorted(each.flat());
        const runs = sorted(
          each.flatMap((own, index) => own.filter((slot) => !parts[index][1] || dateOf(slot) !== holiday)),
        );

        expect(walk((from) => timetable.nextSlot(from), after, until)).toEqual(slots);
        expect(walk((from) => timetable.nextRun(from), after, until)).toEqual(runs);
        expect(slots.filter((slot) => timetable.exceptedBy(slot) === undefined)).toEqual(runs);
        expect(timetable.span(after, until)).toEqual({ count: slots.length, last: slots.at(-1) ?? null });
        expect(timetable.latestRuns(after, until, limit)).toEqual(limit ? runs.slice(-limit) : []);
      },
    ),
    { seed: HOST_ZONES.indexOf(hostZone) + 1, numRuns: 50 },
  );
});

test("Quartz's special days agree with a list of each month's days", async () => {
  const workday = (date: Date) => date.getUTCDay() % 6 !== 0;
  const nearest = (month: Date[], target?: Date) =>
    target && month.filter(workday).sort((a, b) => Math.abs(+a - +target) - Math.abs(+b - +target))[0];
  const on = (month: Date[], weekday: number) => month.filter((date) => date.getUTCDay() === weekday - 1);
  const weekday = fc.integer({ min: 1, max: 7 });
  const special = fc.oneof(
    fc.nat(30).map((n) => [`L-${n} * ?`, (month) => month.at(-1 - n)]),
    fc.nat(30).map((n) => [`L-${n}W * ?`, (month) => nearest(month, month.at(-1 - n))]),
    fc.nat(30).map((n) => [`${n + 1}W * ?`, (month) => nearest(month, month[n])]),
    weekday.map((day) => [`? * ${day}L`, (month) => on(month, day).at(-1)]),
    fc.tuple(weekday, fc.nat(4)).map(([day, n]) => [`? * ${day}#${n + 1}`, (month) => on(month, day)[n]]),
  );
  const months = Array.from({ length: 48 }, (_, month) =>
    Array.from({ length: 31 }, (_, index) => new Date(Date.UTC(2027, month, index + 1))).filter(
      (date) => date.getUTCMonth() === month % 12,
    ),
  );
  await fc.assert(
    fc.property(special, ([days, pick]) => {
      const timetable = timetableOf({ cron: `0 0 0 ${days}`, dialect: "quartz" });
      expect(timetable.latestRuns(at("2026-12-31"), at("2030-12-31"), 100)).toEqual(
        months.flatMap((month) => pick(month)?.getTime() ?? []),
      );
    }),
    { seed: 5, numRuns: 200 },
  );
});
