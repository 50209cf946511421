import { X509Certificate } from "node:crypto";
import { type HttpAction, invalidAt, quote } from "@belfry/model";
import { bodyField, Field, headerField, jsonField, textField, urlField } from "@belfry/template";
import { LRUCache } from "lru-cache";
import { type Header, headersField, isToken, withDefault } from "./headers.ts";
import { readTarget, type Target } from "./target.ts";

export interface Request {
  method: string;
  target: Target;
  headers: readonly Header[];
  body: string | undefined;
  ca: string | undefined;
  expect: HttpAction["expect"];
}

interface Body {
  text: string;
  type: string;
}

/** The jobs that call one service mostly send the same headers. */
const sharedHeaders = new LRUCache<string, Field<Header[]>>({
  maxSize: 50_000,
  sizeCalculation: (_, json) => json.length,
  memoMethod: (json) => Field.at("headers", () => headersField(JSON.parse(json))),
});

export function requestField(action: HttpAction): Field<Request> {
  const { method, url, ca } = action;
  if (!isToken(method) || method === "CONNECT") {
    throw invalidAt("method", `${quote(method)} is not a method that can be sent. Use one such as GET or POST.`);
  }
  const headers = sharedHeaders.memo(JSON.stringify(action.headers ?? {}));
  if (action.auth && Object.keys(action.headers ?? {}).some((name) => /^authorization$/i.test(name))) {
    throw invalidAt("auth", "There is an Authorization header too. Keep one of them.");
  }
  return Field.record({
    target: Field.at("url", () => urlField(url).map(readTarget)),
    headers,
    authorization: authorizationField(action),
    body: contentField(action, headers),
    ca: ca === undefined ? undefined : Field.at("ca", () => textField(ca).map(checkCertificate)),
    expect: expectField(action),
  }).map(({ target, headers, authorization, body, ca, expect }) => ({
    method,
    target,
    headers: withDefault(
      withDefault(headers, "Authorization", authorization ?? (target.login && basicAuthorization(target.login))),
      "Content-Type",
      body?.type,
    ),
    body: body?.text,
    ca,
    expect,
  }));
}

function authorizationField({ auth }: HttpAction): Field<string> | undefined {
  const { bearer, basic } = auth ?? {};
  if (bearer !== undefined) return Field.at("auth.bearer", () => headerField(bearer)).map((token) => `Bearer ${token}`);
  if (!basic) return undefined;
  const parts = (["username", "password"] as const).map((key) =>
    Field.at(`auth.basic.${key}`, () => textField(basic[key])),
  );
  return Field.list(parts).map((login) => basicAuthorization(login.join(":")));
}

function basicAuthorization(login: string): string {
  return `Basic ${Buffer.from(login).toString("base64")}`;
}

function contentField({ body, json, form }: HttpAction, headers: Field<Header[]>): Field<Body> | undefined {
  if (json !== undefined) {
    const value = Field.at("json", () => jsonField(json));
    return value.map((rendered) => ({ text: JSON.stringify(rendered), type: "application/json" }));
  }
  if (form) {
    const pairs = Object.entries(form).map(([name, value]) =>
      Field.at(`form.${name}`, () => Field.record({ name: textField(name), value: textField(value) })),
    );
    return Field.list(pairs).map((rendered) => ({
      text: new URLSearchParams(rendered.map(({ name, value }): [string, string] => [name, value])).toString(),
      type: "application/x-www-form-urlencoded",
    }));
  }
  if (body === undefined) return undefined;
  const type = headers.map((all) => all.find(([name]) => /^content-type$/i.test(name))?.[1] ?? "");
  return Field.at("body", () => bodyField(body, type)).map((text) => ({ text, type: "text/plain; charset=utf-8" }));
}

function expectField({ expect }: HttpAction): Field<HttpAction["expect"]> | undefined {
  if (!expect) return undefined;
  const [bodyIncludes, bodyExcludes] = (["bodyIncludes", "bodyExcludes"] as const).map((key) => {
    const source = expect[key];
    return source === undefined ? undefined : Field.at(`expect.${key}`, () => textField(source));
  });
  return Field.record({ status: Field.fixed(expect.status), bodyIncludes, bodyExcludes });
}

/** Node would skip what it cannot read, and the call would fail with a misleading reason. */
function checkCertificate(pem: string): string {
  try {
    new X509Certificate(pem);
    return pem;
  } catch {
    throw invalidAt("", 'This is not a certificate. Give the PEM text itself, from "-----BEGIN CERTIFICATE-----" on.');
  }
}
