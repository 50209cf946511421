import type { IncomingMessage, RequestOptions } from "node:http";
import { text as textOf } from "node:stream/consumers";
import {
  invalidAt,
  LIMITS,
  MINUTE,
  type Page,
  type Problem,
  quote,
  Refusal,
  type RefusalKind,
  SECOND,
} from "@belfry/model";
import { readClientFile, type ServerAccess } from "@belfry/server/client-file";
import { DataFolder } from "@belfry/server/data-folder";

export interface ClientFlags {
  data?: string;
  json?: boolean;
}

type Query = Record<string, string | number | boolean | undefined>;

const PATIENCE = { GET: 30 * SECOND, POST: 5 * MINUTE };
const KIND_OF_STATUS: Record<number, RefusalKind> = {
  401: "denied",
  502: "unavailable",
  503: "unavailable",
  504: "unavailable",
};

/** BELFRY_URL and BELFRY_TOKEN, or else the server that runs on the data folder. */
function findServer(dataFlag: string | undefined, environment: NodeJS.ProcessEnv): ServerAccess {
  const { BELFRY_URL: url, BELFRY_TOKEN: token } = environment;
  if (url) {
    if (!/^https?:$/.test(URL.parse(url)?.protocol ?? "")) {
      throw invalidAt("BELFRY_URL", `${quote(url)} is not a web address. Write one such as http://127.0.0.1:4700.`);
    }
    // The token in the data folder is never sent to an address from elsewhere.
    if (!token) throw invalidAt("BELFRY_TOKEN", "BELFRY_URL needs it. Set it to that server's BELFRY_ADMIN_TOKEN.");
    return { url, token };
  }
  const folder = DataFolder.locate(dataFlag, environment);
  const local = readClientFile(folder);
  if (local) return { url: local.url, token: token || local.token };
  throw new Refusal(
    "unavailable",
    `No Belfry is running on the data folder ${folder.path}. Start it with "belfry serve", name its folder with ` +
      "--data, or set BELFRY_URL and BELFRY_TOKEN.",
  );
}

/** A name as one part of a path. With ".." for a job, pausing that job would be the path that pauses everything. */
export function segment(name: string): string {
  if (/^\.{0,2}$/.test(name)) throw invalidAt("", `${quote(name)} is not the name of a job or a run.`);
  return encodeURIComponent(name);
}

// Node's own client, because loading any other takes longer than the call.
async function exchange(target: URL, options: RequestOptions, body: string | undefined) {
  const { request } = await (target.protocol === "https:" ? import("node:https") : import("node:http"));
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const outgoing = request(target, options, resolve).on("error", reject);
    outgoing.on("timeout", () => outgoing.destroy(new Error("it took too long"))).end(body);
  });
  return { status: response.statusCode ?? 0, type: response.headers["content-type"], text: await textOf(response) };
}

function unanswered({ origin }: URL, method: string, { message, code, syscall }: NodeJS.ErrnoException): Refusal {
  const mayHaveArrived = code !== "ECONNREFUSED" && syscall !== "connect" && syscall !== "getaddrinfo";
  const warning = method === "POST" && mayHaveArrived ? " It may have acted, so look before you try again." : "";
  return new Refusal(
    "unavailable",
    `Belfry does not answer at ${origin} (${message || code}). Check that it is running.${warning}`,
  );
}

/** The server is looked for anew in each call: after a restart it has another token, and perhaps another port. */
export class ApiClient {
  constructor(private readonly flags: ClientFlags) {}

  async get<Answer>(path: string, query?: Query): Promise<Answer> {
    return JSON.parse(await this.#call("GET", path, query, "json"));
  }

  getYaml(path: string, query?: Query): Promise<string> {
    return this.#call("GET", path, query, "yaml");
  }

  async post<Answer>(path: string, body?: unknown, query?: Query): Promise<Answer> {
    return JSON.parse(await this.#call("POST", path, query, "json", JSON.stringify(body)));
  }

  /** Page after page, up to `most` items. */
  async list<Item>(path: string, query: Query, most = Number.POSITIVE_INFINITY) {
    const items: Item[] = [];
    let cursor: string | undefined;
    do {
      const limit = Math.min(LIMITS.pageSize, most - items.length);
      const page = await this.get<Page<Item>>(path, { ...query, limit, cursor });
      items.push(...page.items);
      cursor = page.cursor ?? undefined;
    } while (cursor !== undefined && items.length < most);
    return { items, isCut: cursor !== undefined };
  }

  async #call(method: "GET" | "POST", path: string, query: Query = {}, format: string, body?: string) {
    const { url, token } = findServer(this.flags.data, process.env);
    // A proxy may serve Belfry under a path of its own.
    const target = new URL(`.${path}`, url.replace(/\/*$/, "/"));
    for (const [key, value] of Object.entries(query)) if (value !== undefined) target.searchParams.set(key, `${value}`);
    const headers = { authorization: `Bearer ${token.trim()}`, ...(body && { "content-type": "application/json" }) };
    const answer = await exchange(target, { method, headers, timeout: PATIENCE[method] }, body).catch((error) => {
      throw unanswered(target, method, error);
    });
    const { status, type = "", text } = answer;
    if (status < 300 && type.startsWith(`application/${format}`)) return text;
    const notBelfry = `${target.origin} answered with status ${status}, and not as Belfry does. Check the address.`;
    const problem: Partial<Problem> = type.startsWith("application/problem+json") ? JSON.parse(text) : {};
    const { detail = notBelfry, faults } = problem;
    throw new Refusal(KIND_OF_STATUS[status] ?? "invalid", detail, { faults });
  }
}
