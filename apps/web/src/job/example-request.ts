import type { Hook, JsonObject } from "@belfry/model";

const NAMED_VALUE = /\{\{\s*(?:secrets|vars)\.([\w-]+)\s*\}\}/g;

const literal = (text: string) => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** One shell word, in which the job's secrets and variables are the shell's and all else is text. */
function withVariables(template: string): string {
  // No backslash keeps an interactive shell from reading "!", so it steps out of the quotes.
  const escaped = (text: string) => text.replace(/["$`\\]/g, "\\$&").replaceAll("!", `"'!'"`);
  const parts = template.split(NAMED_VALUE);
  return `"${parts.map((part, index) => (index % 2 ? `\${${part.replaceAll("-", "_")}}` : escaped(part))).join("")}"`;
}

export function exampleRequest(
  url: string,
  { method = "POST", token, headers }: Hook,
  params: JsonObject = {},
): string {
  const required = Object.entries({ ...(token && { Authorization: `Bearer ${token}` }), ...headers });
  const sendsParams = method !== "GET" && Object.keys(params).length > 0;
  return [
    `curl -fsS -X ${method}`,
    ...required.map(([name, value]) => `-H ${withVariables(`${name}: ${value}`)}`),
    ...(sendsParams ? ["-H 'Content-Type: application/json'", `-d ${literal(JSON.stringify(params))}`] : []),
    literal(url),
  ].join(" \\\n  ");
}
