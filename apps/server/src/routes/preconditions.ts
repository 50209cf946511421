import type { ExpectedRevision } from "@belfry/engine";
import { invalidAt, quote } from "@belfry/model";
import * as z from "zod";

// A compressing proxy weakens the ETag to W/"3", and clients send back what they got.
const REVISION = /^(?:W\/)?("?)(\d{1,15})\1$/;

export const Preconditions = z.looseObject({
  "if-match": z
    .string()
    .optional()
    .describe("The revision last read. If the job has changed since, the answer is 412."),
  "if-none-match": z.string().optional().describe("With *, the answer is 412 if the job exists."),
});

export function expectedRevision(headers: z.output<typeof Preconditions>): ExpectedRevision | undefined {
  const { "if-match": match, "if-none-match": noneMatch } = headers;
  if (noneMatch !== undefined) {
    if (match !== undefined) throw invalidAt("If-None-Match", "It contradicts If-Match. Send one of them.");
    if (noneMatch !== "*") throw invalidAt("If-None-Match", `${quote(noneMatch)} is not allowed on a write. Use *.`);
    return "none";
  }
  if (match === undefined) return undefined;
  const revision = REVISION.exec(match)?.[2];
  if (revision === undefined) {
    throw invalidAt("If-Match", `${quote(match)} is not a revision. Send the job's ETag or its revision, such as "3".`);
  }
  return Number(revision);
}
