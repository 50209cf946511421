export { type Alerting, createAlerting } from "./alerting.ts";
export type { AlertParts } from "./parts.ts";
