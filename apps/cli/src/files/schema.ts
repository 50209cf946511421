import { bundleJsonSchema } from "@belfry/model";
import { asJson, type Report } from "../terminal/report.ts";

export function schema(): Report {
  const data = bundleJsonSchema();
  return { data, lines: () => [asJson(data)] };
}
