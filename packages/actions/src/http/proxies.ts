import { Refusal } from "@belfry/model";

export interface Proxies {
  httpProxy: string;
  httpsProxy: string;
  noProxy: string;
}

/** The proxies that the environment names, if any. As in curl, the lower-case variable wins. */
export function readProxies(environment: NodeJS.ProcessEnv): Proxies | undefined {
  const variable = (name: string) => (environment[name.toLowerCase()] || environment[name] || "").trim();
  const proxyIn = (name: string) => {
    const text = variable(name);
    const url = text === "" || text.includes("://") ? text : `http://${text}`;
    if (url === "" || /^(https?|socks5?):$/.test(URL.parse(url)?.protocol ?? "")) return url;
    // The value is not quoted: it may hold a password.
    throw new Refusal(
      "invalid",
      `${name} does not name a proxy. Write it as HOST:PORT or http://USER:PASSWORD@HOST:PORT.`,
    );
  };
  const proxies = {
    httpProxy: proxyIn("HTTP_PROXY"),
    httpsProxy: proxyIn("HTTPS_PROXY"),
    // To undici, *.example.com leaves out example.com itself.
    noProxy: variable("NO_PROXY").replaceAll("*.", "."),
  };
  return proxies.httpProxy || proxies.httpsProxy ? proxies : undefined;
}
