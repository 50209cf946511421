export { createFetch, createSender } from "./http/sender.ts";
export { createPerformer, type PerformerOptions } from "./performer.ts";
