// Apart from the schemas, so that the dashboard and `belfry next` can use them without loading zod.
export const SCHEDULE_KINDS = ["cron", "timespec", "every", "rrule", "at", "startup"] as const;
export const DIALECTS = ["unix", "seconds", "quartz", "hornbill"] as const;
export const LONGEST_SCHEDULE_TEXT = 1000;
