import { MASK } from "@belfry/model";

/** The column headings that crontabs and time tables come with. */
const HEADING = /\bm\s+h\s+dom\b|\bmin(ute)?s?\s+hours?\s+d|\[timespec\]|^[|.*][|.*\s-]{4,}/i;
/** A line that was switched off is no comment on the next one. */
const SWITCHED_OFF = /^(?:[\d*][\d*,/-]*\s+[\d*][\d*,/-]*\s|@\w|\d\d?:\d\d\S*\t|[A-Z_]+=)/;
const STATED_CREDENTIAL = /\b((?:password|passwd|pw|token|secret|key)(?: is | ?[:=] *))\S+/gi;

/** The comment that stands directly above a line. */
export class CommentAbove {
  #lines: string[] = [];

  /** Answers whether the line is a comment or empty. */
  skips(line: string): boolean {
    if (line !== "" && !line.startsWith("#")) return false;
    const text = line.replace(/^#+\s*/, "");
    if (line === "" || HEADING.test(text) || SWITCHED_OFF.test(text)) this.#lines = [];
    else if (/\p{L}/u.test(text)) this.#lines.push(text.replace(STATED_CREDENTIAL, `$1${MASK}`));
    return true;
  }

  take(): string[] {
    return this.#lines.splice(0);
  }
}
