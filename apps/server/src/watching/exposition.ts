import { setImmediate as letOthersRun } from "node:timers/promises";
import { HOUR } from "@belfry/model";
import { AggregatorRegistry, collectDefaultMetrics, Registry } from "prom-client";
import type { Family } from "./families.ts";

/**
 * Those of prom-client's metrics that are true although it is loaded late, and cost nothing between scrapes. Its
 * processor time would count from the first scrape, and its event loop lag wakes an idle server 100 times a second.
 */
const OF_THE_PROCESS = /^(process_(?!cpu)|nodejs_(heap_size|external|version))/;

const defaults = new Registry();
collectDefaultMetrics({ register: defaults, eventLoopMonitoringPrecision: HOUR });
for (const { name } of defaults.getMetricsAsArray()) if (!OF_THE_PROCESS.test(name)) defaults.removeSingleMetric(name);

/** Prometheus's text format. It is written a metric at a time, so that no slot waits for all of it. */
export async function expose(families: readonly Family[]): Promise<{ contentType: string; text: string }> {
  let text = "";
  for (const family of families) {
    await letOthersRun();
    text += await AggregatorRegistry.aggregate([[{ ...family, aggregator: "first" }]]).metrics();
  }
  return { contentType: defaults.contentType, text: text + (await defaults.metrics()) };
}
