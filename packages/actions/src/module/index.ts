export { type Compiled, compile, ModuleProblem, type PlacedFault } from "./compile.ts";
export { type Deployed, requireMethod } from "./module-attempt.ts";
export { createModuleRunner, type ModuleRunner } from "./module-runner.ts";
export { HOOKS, type Manifest } from "./protocol.ts";
