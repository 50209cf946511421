import { CommentAbove } from "../comments.ts";
import { credentialsOf } from "../harvest/credentials.ts";
import { withPercentSigns } from "./command.ts";

export interface Entry {
  kind: "entry";
  line: number;
  /** Five fields, or one that starts with `@`, as written. */
  times: string[];
  /** The command, after the user if there is one. */
  rest: string;
  comment: string[];
  credentials: string[];
}

export interface Assignment {
  kind: "assignment";
  line: number;
  name: string;
  /** With its quotes. */
  written: string;
}

export type Line = Entry | Assignment | { kind: "fault"; line: number; message: string };

const LONGEST_LINE = 20_000;
const ASSIGNMENT = /^(?:"([^"=\s]+)"|'([^'=\s]+)'|([^\s='"]+))\s*=\s*(.*)$/s;
/** A dash in front only keeps the line out of the system's log. */
const ENTRY = /^-?(@\S+|[\d*~?]\S*(?:\s+\S+){4})\s+(\S.*)$/s;

export function readLines(text: string): Line[] {
  const above = new CommentAbove();
  return text.split("\n").flatMap((saved, index): Line | [] => {
    const content = saved.trim();
    const line = index + 1;
    if (content.length > LONGEST_LINE) {
      return { kind: "fault", line, message: `The line is longer than ${LONGEST_LINE} characters. Use a script.` };
    }
    if (above.skips(content)) return [];
    const comment = above.take();
    const [, double, single, plain, written] = ASSIGNMENT.exec(content) ?? [];
    if (written !== undefined) return { kind: "assignment", line, name: double ?? single ?? plain ?? "", written };
    const [, times, rest] = ENTRY.exec(content) ?? [];
    if (!times || !rest) return { kind: "fault", line, message: explain(content) };
    const credentials = credentialsOf(withPercentSigns(rest));
    return { kind: "entry", line, times: times.split(/\s+/), rest, comment, credentials };
  });
}

/** The line is not quoted, since it may hold a credential. */
function explain(content: string): string {
  if (/^export\s/.test(content)) return 'cron knows no "export". Write NAME=value.';
  if (/^[\d*@]/.test(content)) return "This line is too short. It needs five time fields, then a command.";
  return "This line is neither NAME=value nor five time fields and a command. An entry cannot go on over several lines.";
}
