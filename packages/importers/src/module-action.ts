import { invalidAt, type Json, type ModuleAction, quote } from "@belfry/model";
import type { Draft } from "./harvest/draft.ts";

/** A Java class or a .NET method is not run here: a module of its name takes its place. */
export function moduleAction(job: Draft, type: string, method: string, args: Json[]): ModuleAction {
  // The marks of an inner class.
  const module = type.replace(/[$+]/g, ".");
  if (!/^\w[\w.-]*$/.test(module) || !/^[\w$]+$/.test(method)) {
    throw invalidAt("", `${quote(`${type}.${method}`)} names no class and method. Use letters, digits and dots.`);
  }
  job.note("info", `It calls ${method} of a module named ${module}, and is flagged until that module exists.`);
  return { type: "module", module, method, ...(args.length > 0 && { args }) };
}
