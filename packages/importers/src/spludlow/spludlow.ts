import { invalidAt } from "@belfry/model";
import { CommentAbove } from "../comments.ts";
import type { Draft } from "../harvest/draft.ts";
import type { Harvest } from "../harvest/harvest.ts";
import type { Importer } from "../importer.ts";
import { moduleAction } from "../module-action.ts";
import { Addresses } from "./addresses.ts";
import { type CallText, readCallText } from "./call-text.ts";
import { guessed } from "./parameters.ts";

const LOOKS_LIKE_ENTRY = /^[^\S\n]*(\d\d?:\d\d|@ ?\d|\/\w+\t)[^\n\t ]*[\t ]+\S/m;
const OPENS_BLOCK = /(^|\s)@$/;
const COLUMNS = "time, address, assembly, type and method";

interface Entry {
  line: number;
  columns: string[];
  comment: string[];
  block?: string[];
}

export const spludlow: Importer = {
  recognises: ({ text }) => LOOKS_LIKE_ENTRY.test(text),

  read({ text }, harvest) {
    const addresses = new Addresses(harvest);
    for (const entry of entriesOf(text))
      harvest.entry({ line: entry.line }, () => readEntry(entry, harvest, addresses));
  },
};

function entriesOf(text: string): Entry[] {
  const entries: Entry[] = [];
  const above = new CommentAbove();
  let block: string[] | undefined;
  for (const [index, saved] of text.split("\n").entries()) {
    const content = saved.trim();
    // A forgotten empty line must not swallow the entries below.
    if (content === "" || LOOKS_LIKE_ENTRY.test(content)) block = undefined;
    if (block) block.push(content);
    else if (!above.skips(content)) {
      block = OPENS_BLOCK.test(content) ? [] : undefined;
      const columns = (block ? content.slice(0, -1) : content).split("\t").filter((column) => column.trim() !== "");
      entries.push({ line: index + 1, columns, comment: above.take(), block });
    }
  }
  return entries;
}

/** `Books`, `Books.Close`, `Run` are an assembly, a type in it and a method, one column too early. */
function lacksAddress([, second = "", third = "", fourth = ""]: string[]): boolean {
  return third.trim().startsWith(`${second.trim()}.`) && !fourth.includes(".");
}

function readEntry({ line, columns, comment, block }: Entry, harvest: Harvest, addresses: Addresses): void {
  const callText = block && readCallText(block);
  const column = (at: number, keyword = "") => callText?.values.get(keyword) ?? columns[at]?.trim();
  const [timespec, assembly, type, method] = [column(0), column(2, "assembly"), column(3, "type"), column(4, "method")];
  const address = column(1) ?? column(1, "host");
  if (lacksAddress(columns)) {
    throw invalidAt("", 'The address is missing, and an empty column does not count. Write HOST, HOST:QUEUE or "".');
  }
  if (!timespec || !address || !type || !method) {
    const remedy = block
      ? "Give the rest in its block, before any empty line"
      : 'Separate them with tabs, not spaces, and write "" for no address';
    throw invalidAt("", `A line needs five columns: ${COLUMNS}. ${remedy}.`);
  }
  const parameters = columns.slice(5);
  const words = parameters.filter((parameter) => /^[\p{L} ]+$/u.test(parameter) && !/^(true|false)$/i.test(parameter));
  const job = harvest.job([`${type.split(".").at(-1)}.${method}`, ...words].join(" "), { line });
  if (assembly?.includes(".") && !type.includes(".")) {
    job.disable(`Its type has no namespace, so a column may be missing. They are: ${COLUMNS}.`);
  }
  if (callText) noteCallText(callText, address, job);
  const args = parameters.map((parameter) => guessed(parameter, job));
  job.add({
    description: [...comment, assembly && `Assembly: ${assembly}`, callText?.shown].filter(Boolean).join("\n"),
    schedules: [
      {
        timespec: timespec
          .toLowerCase()
          .replace(/\s+/g, " ")
          .replace(/ ?([@/–-]) ?/g, "$1"),
      },
    ],
    action: moduleAction(job, type, method, args),
    ...addresses.read(address, { line }),
    missed: "skip",
  });
}

function noteCallText({ values, hasOthers, credentials }: CallText, address: string, job: Draft): void {
  const kept = "The block is kept in the description";
  if (hasOthers) job.disable(`The parameters in its @ block cannot be read. ${kept}: copy them into args.`);
  else job.note("info", `${kept}.`);
  if (values.has("flags")) job.note("warning", "The Flags of its @ block have no counterpart.");
  const host = values.get("host")?.toLowerCase();
  if (host && host !== address.toLowerCase() && host !== address.toLowerCase().split(":")[0]) {
    job.disable("Its @ block names another host than its address. Check its node.");
  }
  for (const credential of credentials)
    job.note("info", `A credential in the block is now ${job.secret("parameter", credential)}.`);
}
