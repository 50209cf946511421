import { quote, Refusal } from "@belfry/model";
import { checkTimezone } from "@belfry/schedule";

export function hostTimezone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  // Node's name for TZ=GMT.
  if (timeZone === "+00:00") return "UTC";
  try {
    checkTimezone(timeZone ?? "");
    return timeZone;
  } catch {
    const source = process.env.TZ === undefined ? "This machine's time zone" : `TZ=${quote(process.env.TZ)}`;
    throw new Refusal(
      "invalid",
      `${source} is not a zone that Belfry knows. Set TZ to one such as Europe/Berlin or UTC.`,
    );
  }
}
