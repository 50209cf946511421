import { slug } from "../harvest/names.ts";

/** A longer comment is prose, and no title. */
const LONGEST_TITLE_LINES = 3;
const WORDS_IN_NAME = 3;

/** What configuration tools write before a job's name. */
const TOOL_PREFIX = /^(Ansible|(Puppet|Chef) Name|SALT_CRON_IDENTIFIER):\s*/;
const REDIRECTION = /\d?[<>]+&?\s*[^\s;&|]*/g;
/** Steps that only prepare or guard the work. */
const PRELUDE = /^(cd|test|\[+|command|export|source|\.|if|umask|sleep)\s|\bsleep[ (]/;
const WRAPPER = /^(sudo|env|exec|nice|ionice|nohup|timeout|flock|chronic|then|(ba|z)?sh|php|perl|node|python[\d.]*)$/;

/** From the comment above the line, or else from what the command does. */
export function nameOf(comment: readonly string[], command: string): string {
  const title = comment.length <= LONGEST_TITLE_LINES ? comment[0]?.replace(TOOL_PREFIX, "") : undefined;
  return title && /[a-z]{2}/i.test(slug(title)) ? title : nameOfCommand(command);
}

function nameOfCommand(command: string): string {
  const [code = ""] = command.split(/\s#|%/, 1);
  const steps = code
    .replace(REDIRECTION, " ")
    .split(/&&|[|;]/)
    .map((step) => step.replace(/^[\s({]+/, ""))
    .filter(Boolean);
  const work = steps.find((step) => !PRELUDE.test(step)) ?? steps[0] ?? "";
  const words = work
    .split(/\s+/)
    .map((word) => word.replace(/\?.*|["']/g, ""))
    .filter((word) => !/^-|=/.test(word))
    .map((word) => word.split("/").findLast((step) => /\w/.test(step)) ?? "")
    .filter((word) => word !== "" && !/\.lock$|\$/.test(word));
  const start = Math.max(
    0,
    words.findIndex((word) => !WRAPPER.test(word) && !/^\d+[smh]?$/.test(word)),
  );
  return words
    .slice(start, start + WORDS_IN_NAME)
    .map((word) => word.replace(/\.(sh|py|pl|rb|js|php)$/, ""))
    .join("-");
}
