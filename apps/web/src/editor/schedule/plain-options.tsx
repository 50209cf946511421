import { plural } from "@belfry/model";
import { Segments } from "../controls/segments.tsx";
import { DAY_SETS, DAYS, type Day, nameOfDays, type PlainSchedule, UNITS } from "./plain-schedule.ts";

const DAY_NAMES: Record<Day, string> = {
  mon: "Monday",
  tue: "Tuesday",
  wed: "Wednesday",
  thu: "Thursday",
  fri: "Friday",
  sat: "Saturday",
  sun: "Sunday",
};

const SET_NAMES = { "": "Every day", week: "Weekdays", end: "Weekends" };
const STEPS = [1, 2, 5, 10, 15, 20, 30, 60, 120, 180, 240, 360, 480, 720];
const MOST = { dates: 31, weeks: 5 };

const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };

interface OptionProps {
  plain: PlainSchedule;
  set(changes: Partial<PlainSchedule>): void;
}

function Menu<Value extends string | number>(props: {
  label: string;
  options: [Value, string][];
  value: Value;
  onChange(value: Value): void;
}) {
  const { label, options, value, onChange } = props;
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(options[target.selectedIndex]?.[0] ?? value)}
    >
      {options.map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ))}
    </select>
  );
}

function TimeOfDay({ plain, set, label, of }: OptionProps & { label: string; of: "time" | "from" | "until" }) {
  return (
    <input type="time" aria-label={label} value={plain[of]} onChange={({ target }) => set({ [of]: target.value })} />
  );
}

/** With `single`, a day's button picks that day alone. Out of a whole set, so does the first press. */
function Days({ plain: { days }, set, single }: OptionProps & { single?: boolean }) {
  function toggle(day: Day) {
    const toggled = DAYS.filter((other) => days.includes(other) !== (other === day));
    set({ days: single || days.length === DAYS.length || toggled.length === 0 ? [day] : toggled });
  }
  return (
    <div className="sentence">
      <Segments
        label="Days"
        unlabelled
        options={SET_NAMES}
        value={(Object.keys(DAY_SETS) as (keyof typeof DAY_SETS)[]).find((name) => name === nameOfDays(days))}
        onChange={(name) => set({ days: DAY_SETS[name] })}
      />
      <div className="days">
        {DAYS.map((day) => (
          <button
            key={day}
            type="button"
            title={DAY_NAMES[day]}
            aria-pressed={days.includes(day)}
            onClick={() => toggle(day)}
          >
            {DAY_NAMES[day].slice(0, 3)}
          </button>
        ))}
      </div>
    </div>
  );
}

function Repeat(props: OptionProps) {
  const { plain, set } = props;
  const steps = [...new Set([...STEPS, plain.minutes])].sort((a, b) => a - b);
  return (
    <>
      <div className="sentence">
        Every
        <Menu
          label="Step"
          options={steps.map((step) => [step, step % 60 ? plural(step, "minute") : plural(step / 60, "hour")])}
          value={plain.minutes}
          onChange={(minutes) => set({ minutes })}
        />
        <label>
          <input type="checkbox" checked={!plain.allDay} onChange={({ target }) => set({ allDay: !target.checked })} />
          {plain.allDay ? "only at certain hours" : "only from"}
        </label>
        {!plain.allDay && (
          <span>
            <TimeOfDay {...props} label="First time" of="from" /> to{" "}
            <TimeOfDay {...props} label="Last time" of="until" />
          </span>
        )}
      </div>
      <Days {...props} single />
    </>
  );
}

const Daily = (props: OptionProps) => (
  <>
    <div className="sentence">
      At <TimeOfDay {...props} label="Time of day" of="time" />
    </div>
    <Days {...props} />
  </>
);

function Monthly(props: OptionProps) {
  const { plain, set } = props;
  const numbers = Array.from({ length: plain.of === "day" ? MOST.dates : MOST.weeks }, (_, index) => index + 1);
  const nths = numbers.map((nth): [number, string] => [nth, nth + (ENDINGS[ordinals.select(nth)] ?? "th")]);
  const isRare = plain.nth > (plain.of === "day" ? 28 : 4);
  return (
    <>
      <div className="sentence">
        On the
        <Menu label="Which" options={[[0, "last"], ...nths]} value={plain.nth} onChange={(nth) => set({ nth })} />
        <Menu<PlainSchedule["of"]>
          label="Day"
          options={[["day", "day"], ...DAYS.map((day): [Day, string] => [day, DAY_NAMES[day]])]}
          value={plain.of}
          onChange={(of) => set({ of, nth: of !== "day" && plain.nth > MOST.weeks ? 1 : plain.nth })}
        />
        of the month at <TimeOfDay {...props} label="Time of day" of="time" />
      </div>
      {isRare && <p className="note">A month that has no such day is skipped. "last" comes in every month.</p>}
    </>
  );
}

const Interval = ({ plain, set }: OptionProps) => (
  <>
    <div className="sentence">
      Every
      <input
        aria-label="Length"
        inputMode="numeric"
        size={4}
        value={plain.amount}
        onChange={({ target }) => set({ amount: target.value })}
      />
      <Menu
        label="Unit"
        options={Object.entries(UNITS) as [keyof typeof UNITS, string][]}
        value={plain.unit}
        onChange={(unit) => set({ unit })}
      />
    </div>
    <p className="note">Counted from the save. Under Limits, give it a start, or count from the end of each run.</p>
  </>
);

const Once = ({ plain, set }: OptionProps) => (
  <div className="sentence">
    On{" "}
    <input
      type="datetime-local"
      aria-label="Date and time"
      value={plain.at}
      onChange={({ target }) => set({ at: target.value })}
    />
  </div>
);

const Startup = () => <p className="note">Each time the server starts, and never on save.</p>;

export const OPTIONS = {
  repeat: Repeat,
  daily: Daily,
  monthly: Monthly,
  interval: Interval,
  once: Once,
  startup: Startup,
};
