// Apart from the schemas, so that the dashboard can use it without loading zod.
export const SCHEDULE_KINDS = ["cron", "timespec", "every", "rrule", "at", "startup"] as const;
