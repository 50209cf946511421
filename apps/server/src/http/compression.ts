import compress from "@fastify/compress";
import type { FastifyInstance } from "fastify";

/** Applies to the routes that are added after it. The dashboard's files are compressed by the build. */
export async function compressAnswers(app: FastifyInstance): Promise<void> {
  await app.register(compress, {
    encodings: ["gzip"],
    zlibOptions: { level: 3 },
    threshold: 4096,
    // Always in Node's thread pool, and never on the thread that starts runs.
    syncThreshold: 0,
    globalDecompression: false,
  });
}
