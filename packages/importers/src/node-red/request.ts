import { MINUTE, quote } from "@belfry/model";
import { Fields } from "./fields.ts";
import type { FlowNode } from "./flows.ts";
import { fillMustache } from "./mustache.ts";
import { setting, typedValue, withVariables } from "./settings.ts";
import { isScalar, join, Late, type Message, named, partsOf, RESPONSE_HEADERS, Unknown, type Value } from "./values.ts";

const DEFAULT_TIMEOUT_MS = 2 * MINUTE;
const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const SET_BY_CONNECTION = /^(content-length|transfer-encoding|keep-alive)$/;

/** What an `http request` node sends for one message. */
export interface Request {
  method: string;
  url: Value;
  headers: Message;
  content?: { kind: "body" | "json" | "form"; value: Value };
  /** A part that the export lacks is undefined. */
  login?: { kind: "basic" | "bearer"; user?: string; password?: string };
  timeoutMs: number;
  /** It hands out the URL of an `http in` node. */
  hasCallback?: boolean;
  /** Each completes "It needs …". */
  needs: string[];
}

/** The properties of a message that steer a request, apart from those that the response replaces. */
export const STEERING = ["url", "method", "requestTimeout", "cookies", "followRedirects", "rejectUnauthorized"];

export function readRequest(node: FlowNode, message: Message): Request {
  const needs = unsupported(node, message);
  const method = readMethod(node, message, needs);
  const login = readLogin(node, needs);
  const headers = readHeaders(node, message, needs);
  if (login) headers.delete("authorization");
  const timeout = message.get("requestTimeout");
  if (!isScalar(timeout)) needs.push("a msg.requestTimeout that only a run knows");
  const timeoutMs = isScalar(timeout) && Number(timeout) >= 1 ? Number(timeout) : DEFAULT_TIMEOUT_MS;
  const url = readUrl(node, message, needs);
  const request: Request = { method, url, headers: new Map(headers.values()), login, timeoutMs, needs };

  const payload = message.get("payload");
  const use = node.fields.word("paytoqs");
  if (payload === undefined || method === "HEAD") return request;
  if (method !== "GET") request.content = contentOf(payload, headers.get("content-type")?.[1], needs);
  else if (use === "body") request.content = contentOf(payload, undefined, needs);
  else if (use === "query" || use === "true") request.url = withQuery(url, payload, needs);
  return request;
}

function unsupported({ fields }: FlowNode, message: Message): string[] {
  const isOff = (key: string) => message.has(key) && message.get(key) !== true;
  return [
    fields.text("tls") && 'its TLS configuration, of which Belfry has only "ca"',
    fields.text("proxy") && "a proxy of its own, where Belfry has HTTP_PROXY for all jobs",
    fields.flag("insecureHTTPParser") && "a lenient HTTP parser",
    message.has("cookies") && "msg.cookies, which belong into a Cookie header",
    isOff("followRedirects") && 'msg.followRedirects, for which Belfry has "expect.status"',
    isOff("rejectUnauthorized") && 'msg.rejectUnauthorized, where Belfry always checks certificates and has "ca"',
  ].filter((need): need is string => Boolean(need));
}

function readMethod(node: FlowNode, message: Message, needs: string[]): string {
  const { fields } = node;
  const given = fields.word("method") === "use" ? message.get("method") : setting(fields.text("method") || "GET", node);
  const method = typeof given === "string" ? given.trim().toUpperCase() : "";
  if (/^[A-Z-]{1,32}$/.test(method) && method !== "CONNECT") return method;
  needs.push("a fixed method, such as GET or POST");
  return "GET";
}

function readLogin({ fields }: FlowNode, needs: string[]): Request["login"] {
  const credentials = new Fields(fields.get("credentials"));
  const [user, password] = ["user", "password"].map((key) => credentials.text(key) || undefined);
  const kind = fields.word("authType") || (user || password ? "basic" : "");
  if (kind === "basic" || kind === "bearer") return { kind, user, password };
  if (kind) needs.push(`${quote(kind)} authentication`);
  return undefined;
}

/** By their names in lower case. The node's own replace those of the message, and an empty value removes one. */
function readHeaders(node: FlowNode, message: Message, needs: string[]): Map<string, [string, Value]> {
  const headers = new Map<string, [string, Value]>();
  const set = (name: Value, value: Value) => {
    if (!name) return;
    const key = typeof name === "string" ? name.trim() : "";
    if (!value || SET_BY_CONNECTION.test(key.toLowerCase())) headers.delete(key.toLowerCase());
    else if (TOKEN.test(key) && !/^(upgrade|expect)$/i.test(key)) headers.set(key.toLowerCase(), [key, value]);
    else needs.push("a header whose name Belfry cannot send");
  };
  const given = message.get("headers");
  if (given instanceof Map) for (const [name, value] of given) set(name, value);
  else if (given && given !== RESPONSE_HEADERS) needs.push(given instanceof Unknown ? given.what : "computed headers");

  for (const header of node.fields.records("headers")) {
    const [name, value] = ["key", "value"].map((side) => {
      const type = header.word(`${side}Type`);
      // The editor stores a header that was picked from its list as the type.
      if (!/^(other|msg|env)$/.test(type)) return header.text(`${side}Type`);
      return typedValue(header.text(`${side}Value`), type === "other" ? "str" : type, node, message);
    });
    set(name, value);
  }
  return headers;
}

function readUrl(node: FlowNode, message: Message, needs: string[]): Value {
  let url = setting(node.fields.text("url").trim(), node) || message.get("url");
  if (!url) return new Unknown("a URL, which neither the node nor msg.url has");
  if (typeof url === "string" && node.fields.text("url") !== "") {
    if (url.includes("{{")) url = fillMustache(url, message, node);
    else if (/\$\{\w+\}/.test(url)) {
      needs.push("a variable within its URL, which Node-RED left as it was. Belfry fills it in, so check the URL");
      url = withVariables(url, node);
    }
  }
  const [start] = partsOf(url);
  const lacksScheme = typeof start === "string" && !start.includes("://");
  return lacksScheme ? join([node.fields.text("tls") ? "https://" : "http://", url]) : url;
}

function contentOf(payload: Value, type: Value, needs: string[]): Request["content"] {
  const isStructured =
    payload instanceof Map || Array.isArray(payload) || payload === null || typeof payload === "boolean";
  const isParsed = payload instanceof Late && !payload.isConfigured && payload.root !== "run" && !payload.form;
  if (!isStructured && !isParsed) return payload === "" ? undefined : { kind: "body", value: payload };
  if (type === "multipart/form-data") needs.push("a multipart body");
  if (type !== "application/x-www-form-urlencoded") {
    // A single field may be text, which is sent as it is.
    const isField = isParsed && payload.name !== "upstream.output";
    return { kind: isField ? "body" : "json", value: payload };
  }
  const pairs = pairsOf(payload, needs);
  if (new Map(pairs).size < pairs.length) needs.push("a form with the same field twice");
  return { kind: "form", value: new Map(pairs) };
}

function pairsOf(payload: Value, needs: string[]): [string, Value][] {
  if (!(payload instanceof Map)) {
    needs.push(payload instanceof Unknown ? payload.what : "a payload with fixed fields, for its query or form");
    return [];
  }
  return [...payload].flatMap(([name, value]) =>
    (Array.isArray(value) ? value : [value]).map((item): [string, Value] => [
      name,
      item instanceof Map || Array.isArray(item) ? "" : (item ?? ""),
    ]),
  );
}

function withQuery(url: Value, payload: Value, needs: string[]): Value {
  const encode = (text: string) => new URLSearchParams({ "": text }).toString().slice(1).replaceAll("+", "%20");
  const written = partsOf(url).filter((part) => typeof part === "string");
  const first = written.join("").endsWith("?") ? "" : written.join("").includes("?") ? "&" : "?";
  const query = pairsOf(payload, needs).flatMap(([name, value], at) => [
    `${at === 0 ? first : "&"}${encode(name)}=`,
    ...partsOf(named(name, value)).map((part) => {
      if (typeof part === "string") return encode(part);
      return part instanceof Late && part.isConfigured ? new Late(part.root, part.path, "query", part.value) : part;
    }),
  ]);
  return join([url, ...query]);
}
