import { expect, test } from "vitest";
import { Crowd } from "../src/runs/crowd.ts";
import { TestClock } from "../src/time/test-clock.ts";

test("an attempt counts until it ends, or until it is both old and overtaken", () => {
  const clock = new TestClock("2027-03-01T12:00:00Z");
  const crowd = new Crowd(clock);
  const [slow] = [crowd.join(), crowd.join()];
  clock.block(500);
  const [quick] = [crowd.join(), crowd.join()];
  expect(crowd.size).toBe(4);
  crowd.leave(quick);
  expect(crowd.size).toBe(1);
  crowd.leave(slow);
  expect(crowd.size).toBe(1);

  clock.block(50);
  crowd.leave(crowd.join());
  expect(crowd.size).toBe(1);
  clock.block(60);
  expect(crowd.size).toBe(0);
});
