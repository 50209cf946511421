import { invalidAt, Progress, Refusal, read } from "@belfry/model";
import * as z from "zod";
import { inboundRoute, openToOutside } from "../inbound/conventions.ts";
import { fieldsIn, reportIn } from "../inbound/meaning.ts";
import { type Message, receive } from "../inbound/message.ts";
import type { Routes } from "./conventions.ts";

const response = { 200: z.object({ received: z.literal(true) }) };

function progressIn(message: Message): Progress {
  const fields = fieldsIn(message);
  if (Object.keys(fields).length === 0) {
    throw invalidAt("percent", 'Send "percent", "message" or both: in the query, as JSON or as a form.');
  }
  return read(Progress, fields);
}

export const callbackRoutes: Routes = async (app, { engine: { callbacks }, started }) => {
  openToOutside(app, "/callbacks", started, "Use the callback URL as it was given, or with /progress or /log added.");

  function route(
    suffix: string,
    methods: string[],
    summary: string,
    take: (token: string, message: Message) => unknown,
  ) {
    const url = `/callbacks/:token${suffix}`;
    inboundRoute<{ token: string }>(app, { url, methods, summary, response }, async (request) => {
      if (!methods.includes(request.method)) {
        const detail = `This route takes ${methods.join(" or ")}, not ${request.method}.`;
        throw new Refusal("wrongMethod", detail, { allowedMethods: methods });
      }
      await take(request.params.token, await receive(request));
      return { received: true };
    });
  }

  route("", ["GET", "POST"], "End a run's wait; ?status=failure fails it", (token, message) =>
    callbacks.answer(token, reportIn(message)),
  );

  route("/progress", ["GET", "POST"], "Report percent and message for a waiting run", (token, message) =>
    callbacks.progress(token, progressIn(message)),
  );

  route("/log", ["POST"], "Add the body's text to a waiting run's log", (token, { text }) => {
    if (text === "") throw invalidAt("", "The body is missing. Send the lines as text.");
    return callbacks.log(token, text);
  });
};
