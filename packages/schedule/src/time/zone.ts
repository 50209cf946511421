import { DAY, didYouMean, HOUR, invalidAt, MINUTE, quote, SECOND } from "@belfry/model";
import { memoize } from "../memoize.ts";
import { firstPassing } from "../numbers.ts";

/** At the instant `at`, the zone's offset from UTC goes from `before` to `after`. */
export interface ClockChange {
  at: number;
  before: number;
  after: number;
}

/** Offsets are sampled this far apart. No zone changes its clocks twice within it. */
const BLOCK = 4 * DAY;
const BLOCKS_KEPT = 10_000;

export class Zone {
  /** A block covers (start, start + BLOCK]. One without a change has `before` equal to `after`. */
  private readonly block: (index: number) => ClockChange;

  constructor(
    readonly name: string,
    lookUpOffset: (instant: number) => number,
  ) {
    this.block = memoize(BLOCKS_KEPT, (index: number) => {
      const [start, end] = [index * BLOCK, (index + 1) * BLOCK];
      const [before, after] = [lookUpOffset(start), lookUpOffset(end)];
      if (before === after) return { at: end, before, after };
      const second = firstPassing(start / SECOND, end / SECOND, (at) => lookUpOffset(at * SECOND) !== before);
      return { at: second * SECOND, before, after };
    });
  }

  offsetAt(instant: number): number {
    const { at, before, after } = this.block(blockOf(instant));
    return instant < at ? before : after;
  }

  wallAt(instant: number): number {
    return instant + this.offsetAt(instant);
  }

  /** The first clock change in [low, high]. */
  changeIn(low: number, high: number): ClockChange | null {
    for (let index = blockOf(low); index <= blockOf(high); index++) {
      const change = this.block(index);
      if (change.before !== change.after && change.at >= low && change.at <= high) return change;
    }
    return null;
  }

  /** When a fixed wall time comes: a skipped one as the gap ends, a repeated one on its first pass. */
  instantAt(wall: number): number {
    const change = this.changeIn(wall - DAY, wall + DAY);
    if (!change) return wall - this.offsetAt(wall);
    return wall - change.before < change.at ? wall - change.before : Math.max(change.at, wall - change.after);
  }
}

const blockOf = (instant: number) => Math.ceil(instant / BLOCK) - 1;

export const UTC = new Zone("UTC", () => 0);

export const fixedZone = memoize(100, (offset: number) => new Zone("", () => offset));

/** Reads the `+05:30`, `-0800` or `+01` at the end of `text`. Without one, the offset is 0. */
export function offsetIn(text: string): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] = /([+-])(\d\d)(?::?(\d\d))?(?::?(\d\d))?$/.exec(text) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds) * SECOND);
}

/** Intl also takes offsets and abbreviations, and guesses at the latter: to it, BST is Bangladesh. */
const IANA_NAME = /^(?:[a-z]+(?:\/[\w+-]+)+|[a-z][a-z-]{3,}|UTC|GMT|[CEMW]ET|[A-Z]ST\d[A-Z]DT|GB|NZ|PRC|RO[CK])$/i;

function offsetFormat(timeZone: string): Intl.DateTimeFormat | undefined {
  if (!IANA_NAME.test(timeZone)) return undefined;
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset", year: "numeric" });
  } catch {
    return undefined;
  }
}

export const isZoneName = (name: string) => offsetFormat(name) !== undefined;

function suggestZone(name: string): string {
  const known = ["UTC", ...Intl.supportedValuesOf("timeZone")];
  const city = `/${name.trim().split("/").at(-1)?.replaceAll(" ", "_").toLowerCase()}`;
  const sameCity = known.find((zone) => zone.toLowerCase().endsWith(city));
  if (sameCity) return didYouMean(sameCity, known);
  // Every offset and abbreviation is spelt nearly like UTC, and none means it.
  return (/^[a-z/_ ]{5,}/i.test(name) && didYouMean(name, known)) || " Use an IANA name, such as Europe/Berlin or UTC.";
}

export const zoneNamed = memoize(1000, (name: string) => {
  if (name === UTC.name) return UTC;
  const format = offsetFormat(name);
  if (!format) throw invalidAt("timezone", `${quote(name)} is not a time zone.${suggestZone(name)}`);
  return new Zone(name, (instant) => offsetIn(format.format(instant)));
});

export function checkTimezone(name: string): void {
  zoneNamed(name);
}
