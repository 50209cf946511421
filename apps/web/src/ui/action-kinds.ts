import type { Action } from "@belfry/model";
import { Bird, Blocks, Globe, HeartPulse, type LucideIcon, SquareTerminal, UserCheck } from "lucide-react";

export const ACTION_KINDS: Record<Action["type"], { word: string; icon: LucideIcon }> = {
  http: { word: "HTTP", icon: Globe },
  command: { word: "Command", icon: SquareTerminal },
  module: { word: "Module", icon: Blocks },
  hornbill: { word: "Hornbill", icon: Bird },
  heartbeat: { word: "Heartbeat", icon: HeartPulse },
  approval: { word: "Approval", icon: UserCheck },
};
