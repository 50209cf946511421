import type { Preview } from "@belfry/model";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { request } from "../../api/request.ts";
import { typingPause } from "../typing-pause.ts";
import { readLines, type ScheduleLine } from "./schedule-lines.ts";

const PAUSE_MS = 150;

export function usePreview(lines: ScheduleLine[], timezone: string | undefined, job: string | undefined) {
  return useQuery({
    queryKey: ["instance", "preview", lines, timezone, job],
    enabled: lines.length > 0,
    placeholderData: keepPreviousData,
    gcTime: 0,
    async queryFn({ signal }) {
      await typingPause(PAUSE_MS, signal);
      return request<Preview>("POST", "/schedules/preview", { schedules: await readLines(lines), timezone, job });
    },
  });
}
