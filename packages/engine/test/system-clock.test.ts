import { DAY } from "@belfry/model";
import { expect, onTestFinished, test, vi } from "vitest";
import { systemClock } from "../src/index.ts";

test("a timer longer than setTimeout can hold fires on time, and can be cancelled late", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [kept, cancelled] = [vi.fn(), vi.fn()];
  systemClock.after(60 * DAY, kept);
  const cancel = systemClock.after(60 * DAY, cancelled);
  vi.advanceTimersByTime(60 * DAY - 1);
  expect(kept).not.toHaveBeenCalled();
  cancel();
  vi.advanceTimersByTime(1);
  expect([kept.mock.calls.length, cancelled.mock.calls.length]).toEqual([1, 0]);
});

test("a punctual timer never fires early, and can be cancelled", async () => {
  const cancelled = vi.fn();
  systemClock.after(100, cancelled, { punctual: true })();
  const began = Date.now();
  await new Promise((resolve) => systemClock.after(120, resolve, { punctual: true }));
  expect(Date.now() - began).toBeGreaterThanOrEqual(120);
  expect(cancelled).not.toHaveBeenCalled();
});
