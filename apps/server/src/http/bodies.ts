import { isUtf8 } from "node:buffer";
import { messageOf, Refusal } from "@belfry/model";
import { errorCodes, type FastifyInstance, type FastifyRequest } from "fastify";

/** Marked as Fastify marks a body that fails its schema, so that a route can treat both alike. */
function unreadable(message: string): Refusal {
  return Object.assign(new Refusal("invalid", message), { validationContext: "body" });
}

/** Reads bodies of one content type as text. An empty body is no body, whatever type it claims. */
export function acceptBody(
  app: FastifyInstance,
  contentType: string,
  parse: (text: string, request: FastifyRequest) => unknown,
): void {
  app.addContentTypeParser(contentType, { parseAs: "buffer" }, async (request: FastifyRequest, bytes: Buffer) => {
    if (bytes.length === 0) return undefined;
    if (!isUtf8(bytes)) throw unreadable("The body is not UTF-8 text. Save it as UTF-8 and send it again.");
    return parse(new TextDecoder().decode(bytes), request);
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw unreadable(`The body is not valid JSON: ${messageOf(error)}. Correct it and send it again.`);
  }
}

export function readBodies(app: FastifyInstance): void {
  const parseUnlessPoisoned = app.getDefaultJsonParser("error", "ignore");
  app.removeAllContentTypeParsers();
  acceptBody(app, "application/json", (text, request) =>
    new Promise((resolve, reject) => {
      void parseUnlessPoisoned(request, text, (error, body) => (error ? reject(error) : resolve(body)));
    }).catch(() => {
      // Fastify does not say what is wrong. If the syntax is sound, only the one forbidden key is left.
      parseJson(text);
      throw unreadable('The body has a key named "__proto__", which JavaScript reserves. Rename it.');
    }),
  );
  acceptBody(app, "*", () => {
    throw new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE();
  });
}
