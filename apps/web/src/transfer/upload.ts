import { type ImportKind, type ImportResult, LIMITS, Refusal } from "@belfry/model";
import { request } from "../api/request.ts";

export const FORMATS: Record<ImportKind, string> = {
  crontab: "crontab",
  hornbill: "Hornbill API Scheduler",
  kquiet: "kquiet job-scheduler",
  spludlow: "Spludlow Scheduler",
  "node-red": "Node-RED",
  belfry: "Belfry",
};

/** What is to be imported, and how it is to be read. */
export interface Upload {
  content: { text: string } | { files: { text: string; filename: string }[] };
  /** An import replaces only jobs that came in under the same name. Pasted text has none. */
  filename?: string;
  from?: ImportKind;
  timezone?: string;
}

export interface Choices {
  only?: string[];
  apply?: boolean;
  paused?: boolean;
}

export const sendImport = ({ content, ...reading }: Upload, choices: Choices = {}) =>
  request<ImportResult>("POST", "/import", { ...content, ...reading, ...choices });

export interface Picked {
  files: File[];
  folder?: string;
}

/** What a file input holds. Of a folder, cron reads only the files that lie directly in it. */
export function pickedIn(list: FileList | null): Picked {
  const files = [...(list ?? [])];
  const folder = files[0]?.webkitRelativePath.split("/")[0] || undefined;
  return { folder, files: files.filter(({ webkitRelativePath }) => webkitRelativePath.split("/").length <= 2) };
}

/** Call it during the event: a drop's items are gone afterwards. */
export async function droppedIn({ files, items }: DataTransfer): Promise<Picked> {
  const entry = items.length === 1 ? items[0]?.webkitGetAsEntry() : null;
  if (!entry?.isDirectory) return { files: [...files] };
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const inside: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return { files: inside, folder: entry.name };
    for (const child of batch.filter(({ isFile }) => isFile) as FileSystemFileEntry[]) {
      inside.push(await new Promise((resolve, reject) => child.file(resolve, reject)));
    }
  }
}

export async function readPicked({ files, folder }: Picked): Promise<Upload> {
  const [first] = files;
  if (!first) throw new Refusal("invalid", "There is no file directly in that folder. Choose cron.d itself.");
  if (files.reduce((bytes, { size }) => bytes + size, 0) > LIMITS.bundleBytes) {
    throw new Refusal("invalid", `An import takes up to ${LIMITS.bundleBytes / 2 ** 20} MB. Split it.`);
  }
  if (!folder && files.length === 1) return { content: { text: await first.text() }, filename: first.name };
  const filename = folder ?? "cron.d";
  const texts = files.map(async (file) => ({ text: await file.text(), filename: `${filename}/${file.name}` }));
  return { content: { files: await Promise.all(texts) }, filename, from: "crontab" };
}
