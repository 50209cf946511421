import { MailAddress, type Notify, quote } from "@belfry/model";
import type { Harvest } from "../harvest/harvest.ts";
import type { Place } from "../importer.ts";

const CHANNEL = "mail";
const MOST_RECIPIENTS = 100;

const isAddress = (text: string) => MailAddress.safeParse(text).success && !text.includes("$");

/** The addresses of a MAILTO line. Each that is none gets a note. */
export function recipientsIn(mailTo: string, harvest: Harvest, place: Place): string[] | undefined {
  const listed = mailTo
    .split(/\s#/, 1)
    .join("")
    .split(/[\s,]+/)
    .filter(Boolean);
  const recipients = listed.filter(isAddress).slice(0, MOST_RECIPIENTS);
  const lost = listed.find((address) => !recipients.includes(address));
  if (lost) harvest.note("warning", `No mail goes to ${quote(lost)}. List up to 100 plain addresses.`, place);
  return lost && recipients.length === 0 ? undefined : recipients;
}

/** As cron does, mails whatever a run prints, through the mail server of the same machine. */
export function mailRules(to: string[], mailFrom: string | undefined, harvest: Harvest): Notify[] {
  if (to.length === 0) return [];
  const from = mailFrom && isAddress(mailFrom) ? mailFrom : "root";
  harvest.channel(
    { name: CHANNEL, type: "smtp", host: "localhost", port: 25, security: "none", from, to },
    `hands the mail to localhost:25, from ${from}. If no mail server listens there, change it`,
  );
  return [{ channel: CHANNEL, on: ["output"], to }];
}
