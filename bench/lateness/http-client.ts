import { Agent, type Dispatcher } from "undici";

// Belfry's own client library, with keep-alive and the number of connections that suits a herd best.
export const CONNECTIONS = 64;
const agent = new Agent({ connections: CONNECTIONS });
// Or the slow target's calls would stand in line for a minute.
const wideAgent = new Agent();

/** Through undici's lowest and quickest interface, as Belfry calls it. */
export function get(url: string, headers?: Record<string, string>, through: Dispatcher = agent): Promise<void> {
  const { origin, pathname: path, search } = new URL(url);
  return new Promise((resolve, reject) => {
    (search === "?slow" ? wideAgent : through).dispatch(
      { origin, path: path + search, method: "GET", headers },
      {
        onRequestStart() {},
        onResponseStart: (_, statusCode) => statusCode === 200 || reject(new Error(`${url} answered ${statusCode}.`)),
        onResponseData() {},
        onResponseEnd: () => resolve(),
        onResponseError: (_, error) => reject(error),
      },
    );
  });
}
