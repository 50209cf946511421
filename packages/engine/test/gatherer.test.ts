import { expect, test } from "vitest";
import { Gatherer } from "../src/gatherer.ts";

async function gather(items, failure) {
  const commits = [];
  const gatherer = new Gatherer(String, async (batch) => {
    commits.push(batch.join(""));
    if (batch.includes("!")) throw failure;
    return new Map();
  });
  const outcomes = await Promise.allSettled([...items].map((item) => gatherer.add(item)));
  return { commits, failed: [...items].filter((_, index) => outcomes[index].status === "rejected").join("") };
}

test("an item that breaks a commit fails alone", async () => {
  expect(await gather("a!ab", new Error("no"))).toEqual({ commits: ["a!b", "a", "!", "b", "a"], failed: "!" });
});
