import { Agent } from "undici";

// Belfry's own client library, with keep-alive and the number of connections that suits a herd best.
const agent = new Agent({ connections: 64 });

export async function get(url: string): Promise<void> {
  const { origin, pathname } = new URL(url);
  const { statusCode, body } = await agent.request({ origin, path: pathname, method: "GET" });
  await body.text();
  if (statusCode !== 200) throw new Error(`${url} answered ${statusCode}.`);
}
