export { compileCalendar, type Exceptions } from "./calendar/calendar.ts";
export { refuseUnfit } from "./fitness.ts";
export { scheduleFromText } from "./from-text.ts";
export { jitterMs } from "./jitter.ts";
export { previewRuns, previewSchedules } from "./preview.ts";
export { usesAnchor } from "./rule.ts";
export { readInstant } from "./time/instant.ts";
export { checkTimezone } from "./time/zone.ts";
export { compileTimetable, type Timetable, type TimetableContext } from "./timetable.ts";
