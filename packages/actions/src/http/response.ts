import { brotliDecompressSync, constants, unzipSync, type ZlibOptions } from "node:zlib";
import { messageOf } from "@belfry/model";
import type { Request } from "./request.ts";

const UTF8 = new TextDecoder();
const MIB = 1024 * 1024;
export const LONGEST_JSON_BYTES = MIB;
const LONGEST_CHECKED_BYTES = 8 * MIB;

// The flush modes let the kept beginning of a longer body be unpacked.
const UNZIP = { unpack: unzipSync, finishFlush: constants.Z_SYNC_FLUSH };
const UNPACKERS = new Map<string, { unpack(packed: Buffer, options: ZlibOptions): Buffer; finishFlush: number }>([
  ["gzip", UNZIP],
  ["x-gzip", UNZIP],
  ["deflate", UNZIP],
  ["br", { unpack: brotliDecompressSync, finishFlush: constants.BROTLI_OPERATION_FLUSH }],
]);

export interface ResponseBody {
  text: string;
  /** Why `text` is not the whole body, if it is not. */
  shortfall?: string;
}

/** A response as it arrives. All of its body is read, so that a broken transfer is noticed, but little is kept. */
export class Response {
  bytes = 0;
  readonly #chunks: Buffer[] = [];
  readonly #limit: number;

  constructor(
    readonly statusCode: number,
    readonly headers: Record<string, string | string[] | undefined>,
    { expect }: Request,
  ) {
    this.#limit = expect?.bodyIncludes || expect?.bodyExcludes ? LONGEST_CHECKED_BYTES : LONGEST_JSON_BYTES;
  }

  header(name: string): string | undefined {
    const value = this.headers[name];
    return Array.isArray(value) ? value[0] : value;
  }

  add(chunk: Buffer): void {
    if (this.bytes < this.#limit) this.#chunks.push(chunk);
    this.bytes += chunk.length;
  }

  body(): ResponseBody {
    if (this.bytes === 0) return { text: "" };
    const kept = Buffer.concat(this.#chunks, Math.min(this.bytes, this.#limit));
    const isCut = this.bytes > this.#limit;
    const shortfall = isCut ? `it is longer than ${this.#limit / MIB} MiB` : undefined;
    const encoding = this.header("content-encoding")?.toLowerCase();
    if (!encoding || encoding === "identity") return { text: UTF8.decode(kept), shortfall };
    const unpacker = UNPACKERS.get(encoding);
    if (!unpacker) return { text: "", shortfall: `it is packed with ${encoding}, which Belfry cannot unpack` };
    try {
      const options = { maxOutputLength: LONGEST_CHECKED_BYTES, finishFlush: isCut ? unpacker.finishFlush : undefined };
      return { text: UTF8.decode(unpacker.unpack(kept, options)), shortfall };
    } catch (error) {
      const why =
        error instanceof RangeError ? `to more than ${LONGEST_CHECKED_BYTES / MIB} MiB` : `badly (${messageOf(error)})`;
      return { text: "", shortfall: `it unpacks ${why}` };
    }
  }
}
