import "./schedule-builder.css";
import { DAY } from "@belfry/model";
import { displayZone } from "../../time/display-zone.ts";
import { formatDate } from "../../time/format.ts";
import { Segments } from "../controls/segments.tsx";
import { OPTIONS } from "./plain-options.tsx";
import { DAYS, nameOfDays, type PlainSchedule, USUAL } from "./plain-schedule.ts";

const KINDS = {
  repeat: "Through the day",
  daily: "Daily or weekly",
  monthly: "Monthly",
  interval: "Interval",
  once: "Once",
  startup: "At start-up",
};

/** Without `plain`, the schedule is blank or more than these options can say. */
export function ScheduleBuilder({ plain, onChange }: { plain?: PlainSchedule; onChange(plain: PlainSchedule): void }) {
  const Options = plain && OPTIONS[plain.kind];

  function choose(kind: PlainSchedule["kind"]) {
    const tomorrow = formatDate(Date.now() + DAY, displayZone.get());
    const kept = plain ?? USUAL;
    const days = kind === "repeat" && nameOfDays(kept.days) === undefined ? DAYS : kept.days;
    onChange({ ...kept, kind, days, at: kept.at || `${tomorrow}T${USUAL.time}` });
  }

  return (
    <div className="builder">
      <Segments label="Build it from options" unlabelled options={KINDS} value={plain?.kind} onChange={choose} />
      {plain && Options && <Options plain={plain} set={(changes) => onChange({ ...plain, ...changes })} />}
    </div>
  );
}
