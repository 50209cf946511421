export { followDatabaseClock } from "./cluster/database-clock.ts";
export { createEngine } from "./engine.ts";
export type * from "./engine-api.ts";
export { holdAfterRestore } from "./restore.ts";
export { systemClock } from "./time/system-clock.ts";
