import type { Report } from "@belfry/engine";
import { isRecord, type JsonObject, Refusal, read } from "@belfry/model";
import * as z from "zod";
import { contentOf, type Message } from "./message.ts";

const Outcome = z.object({ status: z.enum(["success", "failure"]).default("success") });

/** What a callback or a ping says. No body is refused: its sender has done the work, and may never ask again. */
export function reportIn(message: Message): Report {
  const { status, ...rest } = message.query;
  const { value = Object.keys(rest).length > 0 ? rest : null } = contentOf(message);
  return { failed: read(Outcome, { status }).status === "failure", output: value, headers: message.headers };
}

/** The named values of the query, and over them those of a JSON or form body. */
export function fieldsIn(message: Message): JsonObject {
  const { value, fault } = contentOf(message);
  if (fault) throw new Refusal("invalid", fault);
  return { ...message.query, ...(isRecord(value) ? value : {}) };
}
