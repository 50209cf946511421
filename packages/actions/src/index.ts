export { createPerformer, type PerformerOptions } from "./performer.ts";
