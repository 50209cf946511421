/** Sizes past which an input is refused. Each stands well above real use. */
export const LIMITS = {
  requestBytes: 2 * 1024 * 1024,
  bundleBytes: 64 * 1024 * 1024,
  nesting: 32,
  nameLength: 200,
  schedulesPerJob: 100,
  upstreamsPerJob: 100,
  /** The body of a callback, a hook or a ping. */
  inboundBytes: 1024 * 1024,
  matrixCombinations: 1000,
  /** Runs that one backfill, or one catch-up under `missed: all`, may create. */
  runsPerCatchUp: 10_000,
  /** Characters of parameters, over all the runs of one slot or start. */
  paramsPerStart: 8 * 1024 * 1024,
  /** Characters of what a chained start is handed, over all its runs. */
  upstreamPerStart: 16 * 1024 * 1024,
  secretLength: 64 * 1024,
  pageSize: 1000,
  bulkNames: 100_000,
  attachmentBytes: 10 * 1024 * 1024,
  attachmentsPerRun: 50,
} as const;
