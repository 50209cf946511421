import { callServer, findServer } from "./api-client.ts";

export async function loginLink(flags: { data?: string }): Promise<string> {
  const { url } = await callServer<{ url: string }>(findServer(flags.data, process.env), "POST", "/api/login-links");
  return url;
}
