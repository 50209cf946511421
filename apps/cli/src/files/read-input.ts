import { fstatSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { kindOf } from "@belfry/importers";
import { ImportKind, invalidAt, read, within } from "@belfry/model";
import { type JobFile, readJobPath, readJobStream } from "@belfry/server/job-path";

export interface Input {
  /** As the user wrote it, for messages. */
  shownAs: string;
  /** What identifies it from any folder and through any link. Standard input has none. */
  realPath: string | undefined;
  files: JobFile[];
  /** Of its first file. */
  text: string;
  from: ImportKind;
}

/** A pipe, as in `<(crontab -l)`, has no path that lasts. */
const IS_PIPE = /^\/(dev|proc)\/(stdin$|(.+\/)?fd\/)/;

async function readStandardInput(): Promise<JobFile[]> {
  if (process.stdin.isTTY) throw invalidAt("", '"-" stands for standard input. Pipe a file into it, or name the file.');
  // After a plain stat of a pipe, Node's loader stops following symbolic links. One with bigint leaves no such trace.
  const ownerId = Number(fstatSync(process.stdin.fd, { bigint: true }).uid);
  return [{ text: await readJobStream(process.stdin), filename: "stdin", ownerId }];
}

function recognise(path: string, files: JobFile[]): ImportKind {
  try {
    return kindOf(files);
  } catch (error) {
    // With `job:` for `jobs:`, the reader of Belfry's own format has the better message.
    if (/\.ya?ml$/i.test(path)) return "belfry";
    throw error;
  }
}

/** A file in any format, a cron.d folder, or `-` for standard input. */
export async function readInput(path: string, fromFlag?: string): Promise<Input> {
  const chosen = within("--from", () => read(ImportKind.optional(), fromFlag));
  if (path === "") throw invalidAt("", "The path is empty. Name a file.");
  const isStdin = path === "-";
  // Where a crontab lies says whose it is, so the importer gets the whole path.
  const absolute = resolve(path);
  const files = await (isStdin ? readStandardInput() : readJobPath(absolute));
  const isFolder = !isStdin && files[0]?.filename !== absolute;
  const shownAs = isStdin ? "stdin" : path;
  if (isFolder && chosen === "belfry") throw invalidAt("--from", `${path} is a folder. Name one file.`);
  return {
    shownAs,
    realPath: isStdin || IS_PIPE.test(absolute) ? undefined : realpathSync(path),
    files,
    text: files[0]?.text ?? "",
    from: chosen ?? (isFolder ? "crontab" : within(shownAs, () => recognise(path, files))),
  };
}
