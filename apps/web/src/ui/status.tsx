import type { JobState, JobView, RunStatus } from "@belfry/model";
import {
  Ban,
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CircleEllipsis,
  CircleOff,
  CirclePause,
  CircleSlash,
  CircleX,
  Clock,
  ClockAlert,
  CornerDownRight,
  Flag,
  LoaderCircle,
  type LucideIcon,
  MousePointerClick,
  TimerOff,
  Unplug,
  Webhook,
} from "lucide-react";

export interface Look {
  word: string;
  icon: LucideIcon;
  tone: "good" | "bad" | "warn" | "busy" | "muted";
}

export const RUN_STATUSES: Record<RunStatus, Look> = {
  queued: { word: "Queued", icon: CircleDashed, tone: "busy" },
  running: { word: "Running", icon: LoaderCircle, tone: "busy" },
  waiting: { word: "Waiting", icon: CircleEllipsis, tone: "busy" },
  succeeded: { word: "Succeeded", icon: CircleCheck, tone: "good" },
  failed: { word: "Failed", icon: CircleX, tone: "bad" },
  timedOut: { word: "Timed out", icon: TimerOff, tone: "bad" },
  interrupted: { word: "Interrupted", icon: Unplug, tone: "bad" },
  cancelled: { word: "Cancelled", icon: Ban, tone: "muted" },
  skipped: { word: "Skipped", icon: CircleSlash, tone: "muted" },
  missed: { word: "Missed", icon: ClockAlert, tone: "warn" },
};

export const JOB_STATES: Record<JobState, Look> = {
  failing: { word: "Failing", icon: CircleAlert, tone: "bad" },
  scheduled: { word: "Scheduled", icon: Clock, tone: "muted" },
  paused: { word: "Paused", icon: CirclePause, tone: "warn" },
  manual: { word: "On demand", icon: MousePointerClick, tone: "muted" },
  ended: { word: "Ended", icon: Flag, tone: "muted" },
  disabled: { word: "Disabled", icon: CircleOff, tone: "muted" },
};

/** A job's state. One without slots of its own is named for what starts it. */
export function jobLook({ state, after, hook }: Pick<JobView, "state" | "after" | "hook">): Look {
  if (state === "manual" && after.length > 0) return { word: "Chained", icon: CornerDownRight, tone: "muted" };
  if (state === "manual" && hook) return { word: "By hook", icon: Webhook, tone: "muted" };
  return JOB_STATES[state];
}

export function StatusLabel({ word, icon: Icon, tone }: Look) {
  return (
    <span className="status">
      <Icon className={tone} />
      {word}
    </span>
  );
}
