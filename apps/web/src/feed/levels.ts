import type { FeedLevel } from "@belfry/model";
import { Bug, CircleX, Info, TriangleAlert } from "lucide-react";
import type { Look } from "../ui/status.tsx";

/** From the least grave. */
export const LEVELS: Record<FeedLevel, Look> = {
  debug: { word: "Debug", icon: Bug, tone: "muted" },
  info: { word: "Info", icon: Info, tone: "muted" },
  warn: { word: "Warning", icon: TriangleAlert, tone: "warn" },
  error: { word: "Error", icon: CircleX, tone: "bad" },
};

export const ALL_LEVELS = Object.keys(LEVELS) as FeedLevel[];
