import { messageOf } from "@belfry/model";
import type { Post } from "../parts.ts";
import { base64, loginOf } from "./credentials.ts";
import type { Reply } from "./reply.ts";

const ABOUT_THE_MESSAGE = [400, 413, 422];

export interface JsonPost {
  url: string;
  headers?: Record<string, string>;
  payload: object;
}

export async function postJson(post: Post, { url, headers, payload }: JsonPost, signal: AbortSignal): Promise<Reply> {
  const target = /^https?:\/\//i.test(url) ? URL.parse(url) : null;
  if (!target) return { verdict: "failed", answer: 'The secret in "url" is no address. Set it to https://host/path.' };
  const login = loginOf(target);
  const all = {
    "content-type": "application/json",
    "user-agent": "Belfry",
    ...(login && { authorization: `Basic ${base64(login)}` }),
    ...headers,
  };
  const body = JSON.stringify(payload);
  try {
    const { statusCode, status, text } = await post(target, { method: "POST", headers: all, body, signal });
    if (statusCode >= 300 && statusCode < 400) {
      return { verdict: "failed", answer: `${status}. A redirect is not followed: give the address that it leads to.` };
    }
    const verdict = statusCode < 300 ? "delivered" : ABOUT_THE_MESSAGE.includes(statusCode) ? "rejected" : "failed";
    return { verdict, answer: text.trim() ? `${status}: ${text}` : status };
  } catch (error) {
    const answer = messageOf(error).replace(target.host, "the channel").replace('"ca"', "NODE_EXTRA_CA_CERTS");
    return { verdict: "failed", answer };
  }
}
