// The published types must stand alone, so they repeat the model's. This stops compiling when the two drift apart.
import type { Policies, Schedule, TemplateScope, Upstream } from "@belfry/model";
import type * as z from "zod";
import type * as Published from "./public-types.ts";

/** The paths of all fields, down to where free JSON begins. */
type Paths<T> = T extends readonly (infer Item)[]
  ? Paths<Item>
  : T extends object
    ? string extends keyof T
      ? never
      : { [Key in keyof T & string]-?: Key | `${Key}.${Key extends "output" ? never : Paths<T[Key]>}` }[keyof T &
          string]
    : never;

type Drift<One, Other> = Exclude<Paths<One> | Paths<Other>, Paths<One> & Paths<Other>>;
type None<Fields extends never> = Fields;

export type Checked = [
  None<Drift<Published.Policies, z.input<typeof Policies>>>,
  None<Drift<Published.Schedule, z.input<typeof Schedule>>>,
  None<Drift<Published.RunFacts, Omit<TemplateScope["run"], "callbackUrl">>>,
  None<Drift<Published.Upstream, Upstream>>,
];
