const formats = new Map<string | undefined, Intl.DateTimeFormat>();

function formatFor(timeZone: string | undefined): Intl.DateTimeFormat {
  // Swedish dates are written as in ISO 8601.
  const format =
    formats.get(timeZone) ?? new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "medium" });
  formats.set(timeZone, format);
  return format;
}

/** `2027-01-05 08:00:00`, on the clock of a zone or else of this machine. */
export function wallTime(instant: string, timezone?: string): string {
  return formatFor(timezone).format(Date.parse(instant));
}

let zone: string | undefined;

export function ownZone(): string {
  zone ??= formatFor(undefined).resolvedOptions().timeZone ?? "UTC";
  return zone;
}
