import { type Preview, type PreviewRequest, within } from "@belfry/model";
import { checkTimezone, previewSchedules, readInstant } from "@belfry/schedule";
import type { Desk } from "./desk.ts";
import { anchorKept } from "./save-jobs.ts";

export async function preview(
  { store, instance, clock, timezone: serverZone }: Desk,
  request: PreviewRequest,
): Promise<Preview> {
  const { schedules, timezone = serverZone, count, job: name, after: afterText } = request;
  checkTimezone(timezone);
  const after = afterText === undefined ? clock.now() : within("after", () => readInstant(afterText, timezone));
  const [job] = name === undefined ? [] : await store.jobs.byNames([name]);
  const saved = job && !job.deleted ? await store.revisions.get(job.id, job.revision) : undefined;
  const anchor = anchorKept(saved, { schedules });
  return previewSchedules({ schedules, timezone, after, count, anchor }, instance.current.exceptions);
}
