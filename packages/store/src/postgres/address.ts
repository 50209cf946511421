import { Connections } from "./connections.ts";

/** Where a URL leads, without its password. Nothing is connected. */
export async function postgresAddress(url: string): Promise<string> {
  return (await Connections.to(url, "")).address;
}
