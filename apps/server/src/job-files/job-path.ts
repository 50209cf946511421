import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { FILES_PER_IMPORT, LIMITS, messageOf, Refusal } from "@belfry/model";

export interface JobFile {
  text: string;
  filename: string;
  ownerId?: number;
}

/** The file itself, or a folder's files in order. Hidden ones belong to editors, and to Kubernetes. */
export async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];
  const names = (await readdir(path)).filter((name) => !name.startsWith(".")).sort();
  if (names.length > FILES_PER_IMPORT) {
    throw new Refusal("invalid", `${path} holds more than ${FILES_PER_IMPORT} files. Name a cron.d folder, or a file.`);
  }
  const files = names.map((name) => join(path, name));
  const areFiles = await Promise.all(files.map(async (file) => (await stat(file)).isFile()));
  return files.filter((_, index) => areFiles[index]);
}

function whyUnreadable(error: NodeJS.ErrnoException, path: string): Refusal {
  if (error instanceof Refusal) return error;
  const file = error.path ?? path;
  if (error.code === "ENOENT") return new Refusal("notFound", `There is no file ${file}. Check the path.`);
  if (error.code === "EACCES") return new Refusal("invalid", `This user may not read ${file}. Check its permissions.`);
  return new Refusal("invalid", `${file} cannot be read (${messageOf(error)}).`);
}

/** `room` is what is left of a bundle's bytes. */
export async function readJobStream(
  stream: AsyncIterable<Buffer>,
  name = "The input",
  room: number = LIMITS.bundleBytes,
): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > room) throw new Refusal("invalid", `${name} goes past ${LIMITS.bundleBytes / 2 ** 20} MiB. Split it.`);
  }
  const bytes = Buffer.concat(chunks);
  if (!isUtf8(bytes)) throw new Refusal("invalid", `${name} is not UTF-8 text. Save it as UTF-8.`);
  return bytes.toString();
}

/** Reads a file of jobs in any format, or a cron.d folder. */
export async function readJobPath(path: string): Promise<JobFile[]> {
  const files: JobFile[] = [];
  let room: number = LIMITS.bundleBytes;
  try {
    for (const filename of await filesAt(path)) {
      const text = await readJobStream(createReadStream(filename), filename, room);
      room -= Buffer.byteLength(text);
      files.push({ text, filename, ownerId: (await stat(filename)).uid });
    }
  } catch (error) {
    throw whyUnreadable(error as NodeJS.ErrnoException, path);
  }
  if (files.length === 0) throw new Refusal("invalid", `The folder ${path} holds no files.`);
  return files;
}
