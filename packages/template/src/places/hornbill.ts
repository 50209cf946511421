import { invalidAt, quote } from "@belfry/model";
import { type Template as Node, TypeGuards } from "liquidjs";
import { Field } from "../field.ts";
import { piecesField } from "../language/template.ts";
import { joinPlain, textField } from "./text.ts";
import { escapeXml } from "./xml.ts";

export const NOW_PLUS = /nowPlus::([+-]?\d{1,5})::(minutes|hours|days|months|years)\b/gi;

/** The word `nowPlus` where it begins no date. It is the only group, so a split keeps it. */
export const BROKEN_NOW_PLUS = new RegExp(`(?!${NOW_PLUS.source.replaceAll("(", "(?:")})(nowPlus)(?=::)`, "i");

/** A parameter's value as XML text. `nowPlus` counts only in the job's own text, never in what a template inserts. */
export function hornbillValueField(source: string): Field<string> {
  const pieces = piecesField(source, checkNodes).map((all) => {
    for (const piece of all) if (typeof piece === "string") checkOwnText(piece);
    return all;
  });
  return Field.record({ pieces, dates: datesField(source) }).map(({ pieces, dates }) => {
    const withDates = (text: string) => text.replace(NOW_PLUS, (written) => dates[written] ?? written);
    return escapeXml(joinPlain(pieces.map((piece) => (typeof piece === "string" ? withDates(piece) : piece))));
  });
}

function datesField(source: string): Field<Record<string, string>> {
  const dates: Record<string, Field<string>> = {};
  for (const [written, amount, unit = ""] of source.matchAll(NOW_PLUS)) {
    dates[written] ??= textField(
      `{{ run.slot | date_add: ${Number(amount)}, "${unit.toLowerCase()}" | date: "%F %T" }}`,
    );
  }
  return Field.record(dates);
}

/** So that what can be seen on saving is refused then. */
function checkNodes(nodes: Node[]): void {
  for (const { token } of nodes) if (TypeGuards.isHTMLToken(token)) escapeXml(checkOwnText(token.getContent()));
}

function checkOwnText(text: string): string {
  const at = text.search(BROKEN_NOW_PLUS);
  if (at < 0) return text;
  throw invalidAt(
    "",
    `${quote(text.slice(at))} is no date. Write it as nowPlus::2::days, with minutes, hours, days, months or years. ` +
      'For other dates use the filter date_add; to send the word itself, write {{ "nowPlus" }}.',
  );
}
