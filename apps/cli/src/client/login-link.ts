import { inertLine } from "../terminal/inert.ts";
import type { Report } from "../terminal/report.ts";
import { ApiClient, type ClientFlags } from "./api-client.ts";

export async function loginLink(flags: ClientFlags): Promise<Report> {
  const link = await new ApiClient(flags).post<{ url: string }>("/api/login-links");
  return { data: link, lines: () => [inertLine(link.url)] };
}
