import { expect, test } from "vitest";
import { withDefaultSettings } from "../../packages/model/src/index.ts";
import { FLOODS, floodTrial, GIGABYTE, MEMORY_LIMIT_MB } from "./trials/flood.ts";

test.each(Object.entries(FLOODS))(
  "a command that prints 1 GB %s leaves the server small, and its log keeps head and tail",
  { timeout: 300_000 },
  async (_, source) => {
    const { run, log, peakMb } = await floodTrial(source, GIGABYTE);
    expect(run.status).toBe("succeeded");
    expect(peakMb).toBeLessThan(MEMORY_LIMIT_MB);
    expect(log.slice(0, 1000)).toContain("first-line\n");
    expect(log.slice(-1000)).toContain("last-line\n");
    expect(log.match(/ lines? cut /g)).toHaveLength(1);
    expect(Buffer.byteLength(log)).toBeLessThan(withDefaultSettings({}).maxLogBytes * 1.1);
  },
);
