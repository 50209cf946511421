import type { ModuleView } from "@belfry/model";
import { CircleCheck, CircleX, TriangleAlert } from "lucide-react";
import type { Look } from "../ui/status.tsx";

/** How a module or a watched file stands. */
export const SOURCE_STATES: Record<ModuleView["state"], Look> = {
  loaded: { word: "Loaded", icon: CircleCheck, tone: "good" },
  stale: { word: "Last good version runs", icon: TriangleAlert, tone: "warn" },
  broken: { word: "Does not load", icon: CircleX, tone: "bad" },
};
