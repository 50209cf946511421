import type { JobState, RunStatus } from "@belfry/model";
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
  Flag,
  LoaderCircle,
  type LucideIcon,
  MousePointerClick,
  TimerOff,
  Unplug,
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
  manual: { word: "Manual", icon: MousePointerClick, tone: "muted" },
  ended: { word: "Ended", icon: Flag, tone: "muted" },
  disabled: { word: "Disabled", icon: CircleOff, tone: "muted" },
};

export function StatusLabel({ word, icon: Icon, tone }: Look) {
  return (
    <span className="status">
      <Icon className={tone} />
      {word}
    </span>
  );
}
