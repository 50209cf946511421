import { FLOODS, floodTrial, GIGABYTE, MEMORY_LIMIT_MB } from "../test/process/trials/flood.ts";
import { machine, milliseconds } from "./figures.ts";

console.log(machine());
for (const [shape, source] of Object.entries(FLOODS)) {
  const { run, log, peakMb } = await floodTrial(source, GIGABYTE);
  const took = milliseconds(Date.parse(run.finishedAt ?? "") - Date.parse(run.startedAt ?? ""));
  const keptMb = (Buffer.byteLength(log) / 1e6).toFixed(1);
  console.log(`1 GB ${shape}: ${run.status} in ${took}, peak memory ${peakMb.toFixed(0)} MB, ${keptMb} MB of log kept`);
  if (run.status !== "succeeded" || peakMb >= MEMORY_LIMIT_MB) process.exitCode = 1;
}
