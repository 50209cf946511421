import { ImportKind, Refusal, type Secret, sealBundle } from "@belfry/model";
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
  const [first = { text: "" }] = savedFiles;
  if (savedFiles.length > 1) return importFolder(savedFiles, options);
  const file = unlessEmpty(cleaned(first));
  const from = options.from ?? kindOf([file]);
  if (from === "belfry") return importOwn(file);
  const harvest = new Harvest(options, from);
  IMPORTERS[from].read(file, harvest, options);
  return { from, ...harvest.finish() };
}

function importOwn({ text }: ImportFile): Imported {
  const secrets = new Map<string, Secret>();
  const bundle = sealBundle(readBundle(text), secrets);
  if (secrets.size > 0) bundle.secrets = [...new Set([...(bundle.secrets ?? []), ...secrets.keys()])];
  return { from: "belfry", bundle, secrets, notes: [], tag: "" };
}

function importFolder(files: readonly ImportFile[], options: ImportOptions): Imported {
  const { from = "crontab" } = options;
  if (from !== "crontab") throw new Refusal("invalid", `Only crontabs are read as a folder. Import one ${from} file.`);
  const harvest = new Harvest(options, from);
  // In one order, however they were handed in, so that equal names are numbered alike each time.
  for (const file of files.toSorted((a, b) => (a.filename ?? "").localeCompare(b.filename ?? "", "en"))) {
    harvest.file = file.filename ?? "";
    harvest.entry({}, () => crontab.read(cleaned(file), harvest, options));
  }
  return { from, ...harvest.finish() };
}

const cleaned = (file: ImportFile): ImportFile => ({ ...file, text: cleanText(file.text) });

function unlessEmpty(file: ImportFile): ImportFile {
  if (file.text.trim() === "") throw new Refusal("invalid", "The file is empty.");
  return file;
}

/** The format, as the content shows it. */
export function kindOf(savedFiles: readonly ImportFile[]): ImportKind {
  const [first = { text: "" }] = savedFiles;
  if (savedFiles.length > 1) return "crontab";
  const file = unlessEmpty(cleaned(first));
  const order: ImportKind[] = ["belfry", "node-red", "hornbill", "kquiet", "spludlow", "crontab"];
  const kind = order.find((kind) => (kind === "belfry" ? isBelfry(file.text) : IMPORTERS[kind].recognises(file)));
  if (kind) return kind;
  throw new Refusal(
    "invalid",
    `The file's format was not recognised. Name it with "from": ${ImportKind.options.join(", ")}.`,
  );
}
