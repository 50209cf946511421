import { type Json, LIMITS, parseExactJson } from "@belfry/model";
import { printParseErrorCode, visit } from "jsonc-parser";
import { refusalAt } from "./position.ts";

const DEEPEST = 4 * LIMITS.nesting;

const ADVICE: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: "This is not JSON. Text and keys stand in straight double quotes, with plain spaces between.",
  PropertyNameExpected: "A key in double quotes is expected. If a comma stands before this, remove it.",
  ValueExpected: "A value is expected. If a comma stands before this, remove it.",
  ColonExpected: "A colon is missing before this.",
  CommaExpected: "A comma is missing before this.",
  CloseBraceExpected: 'A "}" is missing. Is the file complete?',
  CloseBracketExpected: 'A "]" is missing. Is the file complete?',
  EndOfFileExpected: "The JSON has ended before this. Remove the rest, or a bracket that closes too early.",
  InvalidCommentToken: "JSON has no comments. Remove this one.",
  UnexpectedEndOfString: "This text is not closed on its line. Add the quote, or write a line break as \\n.",
  InvalidEscapeCharacter: "This text has a lone backslash. Write it twice.",
  InvalidCharacter: "This text holds a tab or another control character. Write a tab as \\t.",
};

/** Unlike the messages of `JSON.parse`, a refusal gives the line, and quotes nothing that could be a credential. */
export function readJson(text: string, { uniqueKeys = false } = {}): Json {
  const open: Set<string>[] = [];
  const begin = (offset: number) => {
    if (open.push(new Set()) > DEEPEST) throw refusalAt(text, offset, `This is nested over ${DEEPEST} levels deep.`);
  };
  const end = () => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, offset) {
        if (!uniqueKeys) return;
        if (key === "__proto__") throw refusalAt(text, offset, 'JavaScript reserves the key "__proto__". Rename it.');
        if (open.at(-1)?.has(key)) throw refusalAt(text, offset, "This key stands twice. Remove one.");
        open.at(-1)?.add(key);
      },
      onError(code, offset) {
        throw refusalAt(text, offset, ADVICE[printParseErrorCode(code)] ?? "This is not valid JSON.");
      },
    },
    { disallowComments: true },
  );
  return parseExactJson(text);
}
