import type { Settings } from "@belfry/model";
import type { Plan } from "../plans/plan.ts";

interface Lane {
  taken: number;
  width(settings: Settings): number;
  mayBeFilled: boolean | undefined;
  byJob: Map<number, number>;
}

/** One job gets at most half a lane, so that a stalled job leaves room for the others. */
const shareOf = (lane: Lane, width: number) => (lane.mayBeFilled ? width : Math.ceil(width / 2));

/** Counts what this node's attempts use: commands, and calls to each target. */
export class Lanes {
  private readonly lanes = new Map<string, Lane>();

  /** Takes a place, if there is one. */
  take({ action, lane: name }: Plan, jobId: number, settings: Settings): boolean {
    const lane = this.lanes.get(name) ?? {
      taken: 0,
      width: action.laneWidth,
      mayBeFilled: action.mayFillLane,
      byJob: new Map(),
    };
    const width = lane.width(settings);
    const ofJob = lane.byJob.get(jobId) ?? 0;
    if (lane.taken >= width || ofJob >= shareOf(lane, width)) return false;
    if (lane.taken++ === 0) this.lanes.set(name, lane);
    lane.byJob.set(jobId, ofJob + 1);
    return true;
  }

  release({ lane: name }: Plan, jobId: number): void {
    const lane = this.lanes.get(name);
    if (!lane) return;
    const ofJob = (lane.byJob.get(jobId) ?? 1) - 1;
    if (ofJob === 0) lane.byJob.delete(jobId);
    else lane.byJob.set(jobId, ofJob);
    if (--lane.taken === 0) this.lanes.delete(name);
  }

  /** How many places are free, and the jobs that may have none of them. An unused lane's width is not known. */
  room(name: string, settings: Settings): { free: number; fullJobIds: number[] } {
    const lane = this.lanes.get(name);
    if (!lane) return { free: Number.POSITIVE_INFINITY, fullJobIds: [] };
    const width = lane.width(settings);
    const fullJobIds = [...lane.byJob].filter(([, taken]) => taken >= shareOf(lane, width)).map(([jobId]) => jobId);
    return { free: width - lane.taken, fullJobIds };
  }
}
