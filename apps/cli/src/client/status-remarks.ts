import type { Status } from "@belfry/model";
import type { ApiClient } from "./api-client.ts";

/** What keeps every job from running, whatever its own state says. */
export async function statusRemarks(api: ApiClient): Promise<string[]> {
  const { paused, alarm } = await api.get<Status>("/api/status");
  return [
    ...(paused ? ['Everything is paused, so nothing starts. "belfry resume --all" ends that.'] : []),
    ...(alarm ? [alarm] : []),
  ];
}
