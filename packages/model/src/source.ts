import * as z from "zod";
import { Instant } from "./fields.ts";
import { closedObject } from "./validation.ts";

/** Where a job was written, if not by hand. */
export const Source = closedObject({
  kind: z.enum(["file", "import", "module"]),
  name: z
    .string()
    .regex(/^[^\p{Cc}]{1,1000}$/u, "A source's name is one line of 1 to 1,000 characters.")
    .describe("A file's path, or a module's name."),
});
export type Source = z.output<typeof Source>;

export const writeSource = ({ kind, name }: Source) => `${kind}:${name}`;

export function readSource(text: string): Source {
  const [kind, ...name] = text.split(":");
  return { kind: kind as Source["kind"], name: name.join(":") };
}

export const JobSource = z.object({
  ...Source.shape,
  watched: z.boolean().describe("A node reloads it on change, so the job can be changed only there."),
});
export type JobSource = z.output<typeof JobSource>;

/** What became of something in a file. `error`: it was left out. `warning`: it differs from the original. */
export const Note = z.object({
  level: z.enum(["info", "warning", "error"]),
  message: z.string(),
  job: z.string().optional(),
  file: z.string().optional(),
  line: z.int().optional(),
  path: z.string().optional().describe("Where it stands in a file that is not read by lines."),
});
export type Note = z.output<typeof Note>;

/** A file or a module, as one node last read it. */
export const WatchedSource = z.object({
  ...Source.shape,
  node: z.string(),
  loadedAt: Instant.nullable().describe("When its last good version was taken in."),
  problem: z.string().nullable().describe("Why its present version is not in use."),
  notes: z.array(Note),
  methods: z.array(z.string()).describe("What a module's last good version exports."),
  digest: z.string().optional().describe("The same on all nodes that have the same version of a module."),
});
export type WatchedSource = z.output<typeof WatchedSource>;

/** Of the nodes' copies of a module, the one that its jobs follow: that which changed last. */
export function leadingCopy(copies: readonly WatchedSource[]): WatchedSource | undefined {
  const loaded = copies.filter(({ loadedAt }) => loadedAt !== null);
  return loaded.sort((one, other) => Date.parse(other.loadedAt ?? "") - Date.parse(one.loadedAt ?? ""))[0];
}
