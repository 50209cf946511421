import { parse as parseForm } from "node:querystring";
import { type Json, type JsonObject, LIMITS, messageOf, nestsWithin, parseExactJson, Refusal } from "@belfry/model";
import { errorCodes, type FastifyInstance, type FastifyRequest } from "fastify";

/** A request from outside: a callback, a hook or a ping. */
export interface Message {
  query: JsonObject;
  headers: Record<string, string>;
  text: string;
}

export interface Content {
  /** Undefined if there is no body. */
  value?: Json;
  /** Why the body is not what its content type says. `value` is then its text. */
  fault?: string;
}

const JSON_TYPE = /^[^;]*[/+]json\s*(;|$)/i;
const FORM_TYPE = /^application\/x-www-form-urlencoded\s*(;|$)/i;
/** curl and Java call every body a form unless they are told otherwise. */
const FORM_START = /^[^\s="{<]+=/;

/** Fastify would refuse a malformed content type and skip the body of a GET, so `receive` reads bodies instead. */
export function leaveBodiesUnread(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", async () => undefined);
  app.addHook("onRequest", async (request) => {
    request.headers = { "content-type": "application/octet-stream" };
  });
}

export async function receive({ raw, query }: FastifyRequest): Promise<Message> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of raw.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > LIMITS.inboundBytes) break;
      chunks.push(Buffer.from(chunk));
    }
  } catch {
    throw new Refusal("invalid", "The body broke off. Send it again.");
  }
  if (size > LIMITS.inboundBytes) {
    // The rest is discarded, since many clients read no answer before they have sent everything.
    raw.resume();
    throw new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE();
  }
  return {
    query: { ...(query as JsonObject) },
    headers: Object.fromEntries(Object.entries(raw.headers).map(([name, value]) => [name, String(value)])),
    text: new TextDecoder().decode(Buffer.concat(chunks)),
  };
}

function jsonIn(text: string): Content {
  try {
    const value = parseExactJson(text);
    if (nestsWithin(value, LIMITS.nesting)) return { value };
    return { value: text, fault: `The body is nested more than ${LIMITS.nesting} levels deep. Flatten it.` };
  } catch (error) {
    // The parser's own words quote the body, which may hold a credential.
    const place = / at position \d+/.exec(messageOf(error))?.[0] ?? "";
    return { value: text, fault: `The body is not valid JSON${place}. Correct it and send it again.` };
  }
}

export function contentOf({ text, headers }: Message): Content {
  const type = headers["content-type"] ?? "";
  if (text.trim() === "") return {};
  if (JSON_TYPE.test(type)) return jsonIn(text);
  if (!FORM_TYPE.test(type)) return { value: text };
  if (FORM_START.test(text)) return { value: { ...parseForm(text, "&", "=", { maxKeys: 0 }) } as JsonObject };
  return {
    value: text,
    fault: 'The body is sent as a form, but is not NAME=VALUE. If it is JSON, send "Content-Type: application/json".',
  };
}
