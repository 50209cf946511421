import type { Preview } from "@belfry/model";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { request } from "../api/request.ts";
import { readLines, type ScheduleLine } from "./schedule-lines.ts";

const TYPING_PAUSE_MS = 150;

export function usePreview(lines: ScheduleLine[], timezone: string | undefined, job: string | undefined) {
  return useQuery({
    queryKey: ["instance", "preview", lines, timezone, job],
    enabled: lines.length > 0,
    placeholderData: keepPreviousData,
    gcTime: 0,
    async queryFn({ signal }) {
      // The next keystroke aborts this read before it has asked anything.
      await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      signal.throwIfAborted();
      return request<Preview>("POST", "/schedules/preview", { schedules: await readLines(lines), timezone, job });
    },
  });
}
