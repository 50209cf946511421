import type { Membership } from "../cluster/membership.ts";
import type { Engine } from "../engine-api.ts";
import { apply, rehearse } from "./apply.ts";
import { approvalDesk } from "./approval-desk.ts";
import { auditDesk } from "./audit-desk.ts";
import { bulkDesk } from "./bulk-desk.ts";
import { channelDesk } from "./channel-desk.ts";
import type { Desk } from "./desk.ts";
import { exportBundle } from "./export.ts";
import { flowDesk } from "./flow-desk.ts";
import { jobDesk } from "./job-desk.ts";
import { nodeDesk } from "./node-desk.ts";
import { pauseAll } from "./pause-jobs.ts";
import { preview } from "./preview.ts";
import { queueDesk } from "./queue-desk.ts";
import { runDesk } from "./run-desk.ts";
import { timelineDesk } from "./timeline-desk.ts";
import { valueDesks } from "./value-desks.ts";
import { vitalsDesk } from "./vitals-desk.ts";

/** The engine's methods for one actor. They keep no state, so they can be made for each request. */
export function desksOf(desk: Desk, membership: Membership) {
  const runs = runDesk(desk);
  return {
    apply: (bundle, options) => apply(desk, bundle, options),
    rehearse: (bundle, options) => rehearse(desk, bundle, options),
    export: (options) => exportBundle(desk, options),
    preview: (request) => preview(desk, request),
    setPaused: (paused) => pauseAll(desk, paused),
    jobs: jobDesk(desk),
    runs,
    bulk: bulkDesk(desk, runs),
    timeline: timelineDesk(desk),
    flows: flowDesk(desk),
    approvals: approvalDesk(desk),
    queues: queueDesk(desk),
    nodes: nodeDesk(desk, membership),
    channels: channelDesk(desk),
    audit: auditDesk(desk),
    vitals: vitalsDesk(desk),
    ...valueDesks(desk),
  } satisfies Partial<Engine>;
}
