import { didYouMean, invalidAt, messageOf, quote, Refusal, type TemplateScope } from "@belfry/model";
import { LiquidError, type Template as Node, Parser, type TopLevelToken, TypeGuards, toValueSync } from "liquidjs";
import { LRUCache } from "lru-cache";
import { Field } from "../field.ts";
import { Insertion, namesReadBy, type Piece, textOf } from "./insertion.ts";
import { LONGEST_RESULT, LONGEST_TEMPLATE, liquid, ROOT_NAMES, RunContext } from "./liquid.ts";

/** Characters between braces. The time to check a template grows with their number times its length. */
const MOST_CODE = 20_000;
const SYNTAX_FAULT = /^expected |^invalid value|not closed$|^tag ".*" not found/;
const TOO_LARGE =
  `A template may have ${LONGEST_TEMPLATE} characters, ${MOST_CODE} of them between braces. ` +
  "Move long text into a variable.";

export function hasTemplateSyntax(text: string): boolean {
  return text.includes("{{") || text.includes("{%");
}

/** Reads a text as a template. `check` may refuse it for its top-level nodes, or for an insertion at any depth. */
export function piecesField(source: string, check?: (nodes: Node[], insertions: Insertion[]) => void): Field<Piece[]> {
  if (!hasTemplateSyntax(source)) return Field.fixed([source]);
  const { nodes, insertions, field } = parsed.memo(source);
  check?.(nodes, insertions);
  return field;
}

function parse(source: string) {
  const parser = new CheckingParser(liquid);
  let nodes: Node[];
  try {
    nodes = parser.parse(source);
  } catch (error) {
    throw explain(error);
  }
  const { insertions } = parser;
  const secretNames = [...new Set(insertions.flatMap((insertion) => insertion.secretNames))];
  const field = Field.rendered(secretNames, (scope) => lookUpAll(nodes, scope) ?? render(nodes, scope));
  return { nodes, insertions, field };
}

/** Many jobs have the same templates, and reading one costs far more than filling it in. */
const parsed = new LRUCache<string, ReturnType<typeof parse>>({
  maxSize: 50_000,
  sizeCalculation: (_, source) => source.length,
  memoMethod: parse,
});

class CheckingParser extends Parser {
  readonly insertions: Insertion[] = [];

  override parseTokens(tokens: TopLevelToken[]) {
    const code = tokens.reduce((sum, token) => sum + (TypeGuards.isHTMLToken(token) ? 0 : token.size()), 0);
    if (code > MOST_CODE) throw invalidAt("", TOO_LARGE);
    return super.parseTokens(tokens);
  }

  override parseToken(token: TopLevelToken, rest: TopLevelToken[]) {
    try {
      if (!TypeGuards.isOutputToken(token)) return checkTag(super.parseToken(token, rest));
      const insertion = new Insertion(token);
      this.insertions.push(insertion);
      return insertion;
    } catch (error) {
      throw explain(error, token);
    }
  }
}

function checkTag<Tag extends Node>(tag: Tag): Tag {
  if (namesReadBy(tag).some(([root]) => root === "secrets")) {
    throw new Error("a tag cannot read a secret. Insert it with {{ secrets.NAME }}");
  }
  const defined = [...(tag.blockScope?.() ?? []), ...[...(tag.localScope?.() ?? [])].map((name) => name.content)];
  const taken = defined.find((name) => ROOT_NAMES.includes(name));
  if (taken) throw new Error(`the name ${taken} is taken. Choose another`);
  return tag;
}

/** Most templates are only text and bare names, for which Liquid would take several times as long. */
function lookUpAll(nodes: Node[], scope: TemplateScope): Piece[] | undefined {
  const pieces: Piece[] = [];
  let length = 0;
  for (const node of nodes) {
    const piece =
      node instanceof Insertion ? node.lookUp(scope) : TypeGuards.isHTMLToken(node.token) && node.token.getContent();
    if (piece === undefined || piece === false) return undefined;
    length += lengthOf(piece);
    if (length > LONGEST_RESULT) return undefined;
    pieces.push(piece);
  }
  return pieces;
}

const lengthOf = (piece: Piece) => 1 + (typeof piece === "string" ? piece : textOf(piece)).length;

function render(nodes: Node[], scope: TemplateScope): Piece[] {
  const context = new RunContext(scope);
  const pieces: Piece[] = [];
  let length = 0;
  const write = (piece: Piece) => {
    length += lengthOf(piece);
    if (length > LONGEST_RESULT) throw new Error(`the result is longer than ${LONGEST_RESULT} characters`);
    pieces.push(piece);
  };
  try {
    toValueSync(liquid.renderer.renderTemplates(nodes, context, { write, buffer: "" }));
    return pieces;
  } catch (error) {
    const [, unknown] = /^undefined variable: (.*), line:/s.exec(messageOf(error)) ?? [];
    throw unknown ? invalidAt("", `Nothing is named ${unknown}.${context.hint()}`) : explain(error);
  }
}

/** Liquid's message, without its line and column and with the text that is at fault. */
function explain(error: unknown, token = LiquidError.is(error) ? error.token : undefined): Refusal {
  const cause = (LiquidError.is(error) && error.originalError) || error;
  if (cause instanceof Refusal) return cause;
  const message = messageOf(cause).replace(/, line:\d+, col:\d+$/, "");
  if (!token) return invalidAt("", TOO_LARGE);
  const [, filter] = /^undefined filter: (.*)/.exec(message) ?? [];
  if (filter) return refusalAt(token, message, didYouMean(filter, Object.keys(liquid.filters)));
  const advice = " To keep braces as they are, write {% raw %}…{% endraw %} around them.";
  return refusalAt(token, message, SYNTAX_FAULT.test(message) ? advice : "");
}

export function refusalAt(token: Node["token"], message: string, advice = ""): Refusal {
  return invalidAt("", `In ${quote(token.getText())}: ${message}.${advice}`);
}
