import type { Bundle, ImportKind, Note, Secret } from "@belfry/model";
import type { Harvest } from "./harvest/harvest.ts";

export interface ImportFile {
  text: string;
  filename?: string;
  /** The number of the account that the file belongs to, or that piped it in. */
  ownerId?: number;
}

export interface ImportOptions {
  /** Default: recognised from the content. */
  from?: ImportKind;
  /** The zone of the old scheduler's machine. */
  timezone: string;
  now: number;
  /** The account that the server runs as. `isGuess`: no server was asked, and this is the importing account. */
  user: { name: string; isRoot: boolean; isGuess?: boolean };
  /** Whether the name belongs to a job that came from somewhere else. */
  isTaken?(jobName: string): boolean;
  /** Whether the server holds another's value under this name. */
  isValueTaken?(kind: "secret" | "variable", name: string): boolean;
  /** A channel that the server has is used as it is, and never replaced. */
  hasChannel?(name: string): boolean;
}

export interface Imported {
  from: ImportKind;
  bundle: Bundle;
  /** The credentials that stood in the file, by the names under which the jobs use them. */
  secrets: Map<string, Secret>;
  notes: Note[];
  /** What the jobs share. Empty for Belfry's own format. */
  tag: string;
}

/** One foreign format. The text that it gets has no byte order mark, and its lines end in LF. */
export interface Importer {
  /** Never throws, and says yes to a damaged file too, so that `read` can name the damage. */
  recognises(file: ImportFile): boolean;
  /** Throws a refusal only if the whole file is unreadable. */
  read(file: ImportFile, harvest: Harvest, options: ImportOptions): void;
}

/** Where something stands in a file. */
export type Place = Pick<Note, "line" | "path">;
