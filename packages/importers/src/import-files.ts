import { ImportKind, Refusal } from "@belfry/model";
import { checkTimezone } from "@belfry/schedule";
import { isBelfry, readBundle } from "./belfry/belfry.ts";
import { crontab } from "./crontab/crontab.ts";
import { Harvest } from "./harvest/harvest.ts";
import { hornbill } from "./hornbill/hornbill.ts";
import type { Imported, Importer, ImportFile, ImportOptions } from "./importer.ts";
import { kquiet } from "./kquiet/kquiet.ts";
import { nodeRed } from "./node-red/node-red.ts";
import { cleanText } from "./saved-text.ts";
import { spludlow } from "./spludlow/spludlow.ts";

type ForeignKind = Exclude<ImportKind, "belfry">;

const IMPORTERS: Record<ForeignKind, Importer> = { hornbill, "node-red": nodeRed, kquiet, spludlow, crontab };

/** Reads another scheduler's file, or Belfry's own. Several files are a cron.d folder. */
export function importFiles(savedFiles: readonly ImportFile[], options: ImportOptions): Imported {
  checkTimezone(options.timezone);
  const files = savedFiles.map((file) => ({ ...file, text: cleanText(file.text) }));
  const [first] = files;
  if (!first || files.every(({ text }) => text.trim() === "")) throw new Refusal("invalid", "The file is empty.");
  const from = options.from ?? (files.length > 1 ? "crontab" : recognise(first));
  if (from === "belfry") return { from, bundle: readBundle(first.text), secrets: new Map(), notes: [], tag: "" };

  const harvest = new Harvest(options, from);
  for (const file of files) {
    if (files.length > 1) harvest.file = file.filename;
    IMPORTERS[from].read(file, harvest, options);
  }
  return { from, ...harvest.finish() };
}

function recognise(file: ImportFile): ImportKind {
  const order: ImportKind[] = ["belfry", "node-red", "hornbill", "kquiet", "spludlow", "crontab"];
  const kind = order.find((kind) => (kind === "belfry" ? isBelfry(file.text) : IMPORTERS[kind].recognises(file)));
  if (kind) return kind;
  throw new Refusal(
    "invalid",
    `The file's format was not recognised. Name it with "from": ${ImportKind.options.join(", ")}.`,
  );
}
