import { once } from "node:events";
import { type AddressInfo, createServer, isIPv6 } from "node:net";
import { messageOf, quote, Refusal } from "@belfry/model";

function whyNot(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case "EADDRINUSE":
      return `Port ${port} on ${host} is in use. Stop the program that has it, or choose another with --port.`;
    case "EACCES":
      return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `${quote(host)} is not an address of this machine. Give --host one that is, or 0.0.0.0 for all of them.`;
    default:
      return `Belfry cannot listen on port ${port} of ${quote(host)}: ${messageOf(error)}. Check --host and --port.`;
  }
}

/**
 * Binds the port for a moment, so that a busy one is refused before anything is created or migrated. Answers with the
 * host's one address: given "localhost", Fastify would open a second server, which the socket is not attached to.
 */
export async function tryAddress(host: string, port: number): Promise<string> {
  const trial = createServer((connection) => connection.destroy()).listen(port, host);
  await once(trial, "listening").catch((error) => {
    throw new Refusal("unavailable", whyNot(error, host, port));
  });
  const { address } = trial.address() as AddressInfo;
  await once(trial.close(), "close");
  return address;
}

export function isEveryAddress(address: string): boolean {
  return address === "0.0.0.0" || address === "::";
}

/** Where a client on this machine finds the server. */
export function localUrl({ address, port }: AddressInfo): string {
  if (isEveryAddress(address)) return `http://127.0.0.1:${port}`;
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}
