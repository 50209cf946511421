import { Attachment, PageQuery, pageOf } from "@belfry/model";
import * as z from "zod";
import { FOR_VIEWERS, pageByName, type Routes } from "./conventions.ts";

const tags = ["runs"];

/** A run's file may come from any site that it visited. These types cannot hold a script; SVG and PDF can. */
const SHOWN_INLINE = /^image\/(png|jpeg|gif|webp|avif)$/;
const ANY_BYTES = "application/octet-stream";

const Bytes = z.custom<Buffer>().meta({ type: "string", format: "binary" });
const File = { description: "The file", content: { "*/*": { schema: Bytes } } };

/** As RFC 8187 has it, which leaves fewer characters bare than a URL does. */
function encodedName(name: string): string {
  return encodeURIComponent(name).replace(/['()*]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
}

export const attachmentRoutes: Routes = async (app, { engine: { runs } }) => {
  app.get(
    "/api/runs/:id/attachments",
    {
      ...FOR_VIEWERS,
      schema: {
        tags,
        summary: "List a run's files, by name",
        params: z.object({ id: z.string() }),
        querystring: PageQuery,
        response: { 200: pageOf(Attachment) },
      },
    },
    async ({ params, query }) => pageByName(await runs.attachments(params.id), query),
  );

  app.get(
    "/api/runs/:id/attachments/:name",
    {
      ...FOR_VIEWERS,
      schema: {
        tags,
        summary: "Read a run's file",
        description: `A PNG, JPEG, GIF, WebP or AVIF image is shown. Anything else is a download of type ${ANY_BYTES}.`,
        params: z.object({ id: z.string(), name: z.string() }),
        response: { 200: File },
      },
    },
    async ({ params }, reply) => {
      const { name, contentType, content } = await runs.attachment(params.id, params.name);
      const inline = SHOWN_INLINE.test(contentType);
      // Not its own type even as a download: with that, a page of this origin could load it as a script or a style.
      return reply
        .type(inline ? contentType : ANY_BYTES)
        .header("content-disposition", `${inline ? "inline" : "attachment"}; filename*=UTF-8''${encodedName(name)}`)
        .send(Buffer.from(content.buffer, content.byteOffset, content.byteLength));
    },
  );
};
