import type { Distribution } from "./run-tally.ts";

interface Sample {
  labels: Record<string, string>;
  value: number;
  metricName?: string;
}

/** One metric with all its series, in the shape of prom-client's JSON. */
export interface Family {
  name: string;
  help: string;
  type: "counter" | "gauge" | "histogram";
  values: Sample[];
}

export function gauge(name: string, help: string, value: number | boolean): Family {
  return { name, help, type: "gauge", values: [{ labels: {}, value: Number(value) }] };
}

/** A series for each value of one label. */
export function gaugeBy(
  label: string,
  name: string,
  help: string,
  series: Iterable<readonly [string, number | boolean]>,
): Family {
  const values = Array.from(series, ([key, value]) => ({ labels: { [label]: key }, value: Number(value) }));
  return { name, help, type: "gauge", values };
}

export const asCounter = (family: Family): Family => ({ ...family, type: "counter" });

export function histogram(name: string, help: string, { upperBounds, counts, sum }: Distribution): Family {
  let total = 0;
  const buckets = upperBounds.map((bound, index) => {
    total += counts[index] ?? 0;
    return { metricName: `${name}_bucket`, labels: { le: Number.isFinite(bound) ? `${bound}` : "+Inf" }, value: total };
  });
  const totals = [
    { metricName: `${name}_sum`, labels: {}, value: sum },
    { metricName: `${name}_count`, labels: {}, value: total },
  ];
  return { name, help, type: "histogram", values: [...buckets, ...totals] };
}
