import { SECOND } from "@belfry/model";
import type { CookieSerializeOptions } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import { basePathOf } from "../http/sub-path.ts";
import type { NewSession } from "./sessions.ts";

export function cookieOptions(request: FastifyRequest): CookieSerializeOptions {
  return {
    path: basePathOf(request.raw) || "/",
    httpOnly: true,
    sameSite: "lax",
    secure: request.protocol === "https",
  };
}

export function keepInBrowser(reply: FastifyReply, name: string, { token, lifetime }: NewSession): void {
  reply.setCookie(name, token, { ...cookieOptions(reply.request), maxAge: lifetime / SECOND });
}
