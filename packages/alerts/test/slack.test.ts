import * as fc from "fast-check";
import { expect, test } from "vitest";
import { slackPost } from "../src/channels/slack/slack.ts";

const url = "https://belfry.example.com/runs/1";
const LINK = `<${url}|Open in Belfry>`;

function payloadOf(alerts, total = alerts.length): any {
  const told = alerts.map((alert) => ({ kind: "failing", job: "job", url, ...alert }));
  return slackPost({ url }, { instance: "Belfry", title: "job is failing", url, total, alerts: told }).payload;
}

test("whatever a job says is no mention, link or markup in Slack, and fits its limits", async () => {
  const piece = fc.constantFrom(
    "<!channel>",
    "@here",
    "<https://a.example|b>",
    "```",
    "`",
    "&amp;",
    "&".repeat(250),
    "*a*",
    "😀",
  );
  const text = fc.array(piece, { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(""));
  const alerts = fc.array(fc.record({ reason: text, log: fc.array(text, { maxLength: 20 }) }), {
    minLength: 1,
    maxLength: 50,
    size: "max",
  });
  const property = fc.property(alerts, (told) => {
    const { text, blocks } = payloadOf(told, told.length * 2 - 1);
    const [before, inside, after, ...more] = text.split("```");
    expect([before, after, more]).toEqual(["", `\n${LINK}`, []]);
    expect(inside).not.toMatch(/[<>]|@here|:\/\//);
    expect(text.length).toBeLessThan(4000);
    expect(blocks.pop().text).toEqual({ type: "mrkdwn", text: LINK });
    for (const block of blocks) {
      expect(block.text).toEqual({ type: "plain_text", emoji: false, text: expect.stringMatching(/^[^<>]{1,3000}$/) });
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 40 });
});

test("a command's last lines are shown once, by the log or else by the reason", () => {
  const reason = "It exited with code 3. Its output ended:\ntwo\nthree";
  const shown = (log) => payloadOf([{ reason, log }]).blocks[1].text.text;
  expect(shown(["one", "two", "three"])).toBe("It exited with code 3.\none\ntwo\nthree");
  expect(shown([])).toBe(reason);
});

test("a log that is too long keeps its last line", () => {
  const { text, blocks } = payloadOf([{ reason: "It broke.", log: [...Array(19).fill("x".repeat(300)), "The cause"] }]);
  for (const shown of [text, blocks[1].text.text]) expect(shown).toMatch(/It broke\.\n[x\n]+The cause/);
});
