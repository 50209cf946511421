import { createSecureContext, rootCertificates, type SecureContext } from "node:tls";
import { type Clock, SECOND } from "@belfry/model";
import { LRUCache } from "lru-cache";
import { buildConnector, Client, type Dispatcher, EnvHttpProxyAgent } from "undici";
import { PacedPool } from "./paced-pool.ts";
import { type Proxies, readProxies } from "./proxies.ts";

export const CALLS_PER_ORIGIN = 1024;

const CONNECT_TIMEOUT_MS = 30 * SECOND;

/** For a target that names no limit. Some drop an idle connection after 2 s, and a call that meets the drop fails. */
const KEEP_ALIVE_MS = 1.5 * SECOND;

/** Over HTTP/2, undici sends some requests again by itself. */
export const HTTP_1_ONLY = { allowH2: false };

/** The connections to all origins. */
export class Network {
  readonly #proxies: Proxies | undefined;
  /** A pool that drops out finishes its calls, and its idle connections close by themselves. */
  readonly #pools = new LRUCache<string, PacedPool>({ max: 1000 });
  readonly #trust = new LRUCache<string, SecureContext>({
    max: 100,
    memoMethod: (ca) => createSecureContext({ ca: [...rootCertificates, ca] }),
  });

  constructor(
    readonly clock: Clock,
    environment: NodeJS.ProcessEnv,
  ) {
    this.#proxies = readProxies(environment);
  }

  poolFor(origin: string, ca: string | undefined): PacedPool {
    const key = ca ? `${origin} ${ca}` : origin;
    let pool = this.#pools.get(key);
    if (!pool) {
      pool = new PacedPool(this.#opener(origin, ca), this.clock);
      this.#pools.set(key, pool);
    }
    return pool;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#pools.values()].map((pool) => pool.closeIdle()));
  }

  #opener(origin: string, ca: string | undefined): () => Dispatcher {
    const socket = {
      ...HTTP_1_ONLY,
      timeout: CONNECT_TIMEOUT_MS,
      secureContext: ca ? this.#trust.memo(ca) : undefined,
    };
    const proxies = this.#proxies;
    if (proxies) {
      const options = {
        ...proxies,
        ...HTTP_1_ONLY,
        proxyTunnel: false,
        connections: 1,
        connect: socket,
        keepAliveTimeout: KEEP_ALIVE_MS,
      };
      return () => new EnvHttpProxyAgent(options);
    }
    // One connector for the origin, so that its connections share TLS sessions.
    const connect = buildConnector(socket);
    return () => new Client(origin, { connect, keepAliveTimeout: KEEP_ALIVE_MS });
  }
}
