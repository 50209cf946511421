import type { AlertMessage } from "@belfry/model";
import { oneLine, shorten } from "../../plain-text.ts";
import { headlineOf, reasonBesideLog, restOf } from "../../sending/wording.ts";
import type { JsonPost } from "../post-json.ts";

/** Slack takes 3,000 characters in a section, and cuts `text` into several messages at 4,000. */
const LONGEST_TEXT = 2900;
/** Leaves room for the title. */
const LONGEST_ALERT = 2500;
const MOST_IN_FULL = 5;
const MOST_LISTED = 25;
const LISTED_LENGTH = 120;
const ZERO_WIDTH_SPACE = "\u200b";

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** No mention, no link, and no end to the code block that it stands in. */
const defused = (text: string) => escaped(text).replace(/[@`]|:(?=\/\/)/g, `$&${ZERO_WIDTH_SPACE}`);

const cut = (text: string) => shorten(text, LONGEST_TEXT).replace(/&\w*…$/, "…");

const link = (url: string) => `<${escaped(encodeURI(url).replaceAll("%25", "%"))}|Open in Belfry>`;

const plainSection = (text: string) => ({
  type: "section",
  text: { type: "plain_text", text: cut(escaped(text)), emoji: false },
});

/** A failure's last lines say most, and of a run's output the first. */
function inFull(alert: AlertMessage["alerts"][number], isAlone: boolean): string {
  const reason = reasonBesideLog(alert);
  const head = isAlone ? reason : `${headlineOf(alert)}: ${reason}`;
  const log = [...alert.log];
  while (alert.kind !== "output" && log.length > 1 && defused([head, ...log].join("\n")).length > LONGEST_ALERT) {
    log.shift();
  }
  return [head, ...log].join("\n");
}

/** Slack shows the blocks, whose plain text has no markup. Services that only resemble it show `text`. */
export function slackPost({ url }: { url: string }, message: AlertMessage): JsonPost {
  const { instance, title, total } = message;
  const alerts = message.alerts.slice(0, MOST_LISTED);
  const listed = alerts
    .slice(MOST_IN_FULL)
    .map((it) => shorten(oneLine(`${headlineOf(it)}: ${it.reason}`), LISTED_LENGTH));
  const parts = [
    `${instance}: ${title}`,
    ...alerts.slice(0, MOST_IN_FULL).map((alert) => inFull(alert, total === 1)),
    listed.join("\n"),
    restOf({ ...message, alerts }) ?? "",
  ].filter(Boolean);
  const payload = {
    text: `\`\`\`\n${cut(defused(parts.join("\n\n")))}\n\`\`\`\n${link(message.url)}`,
    blocks: [...parts.map(plainSection), { type: "section", text: { type: "mrkdwn", text: link(message.url) } }],
    unfurl_links: false,
    unfurl_media: false,
  };
  return { url, payload };
}
