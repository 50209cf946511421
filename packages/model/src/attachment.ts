import * as z from "zod";
import { Instant } from "./fields.ts";

/** A file that a run left, such as a screenshot. It is kept as long as the run. */
export const Attachment = z.object({
  name: z.string(),
  contentType: z.string(),
  bytes: z.int(),
  attachedAt: Instant,
});
export type Attachment = z.output<typeof Attachment>;

export interface AttachedFile extends Pick<Attachment, "name" | "contentType"> {
  content: Uint8Array;
}
