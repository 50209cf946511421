import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { Refusal } from "@belfry/model";

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** 32 MiB, three times over. Each hash names its own cost, so this can rise. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

const written = ({ N, r, p }: Cost, salt: Buffer, key: Buffer) =>
  ["scrypt", N, r, p, salt.toString("base64url"), key.toString("base64url")].join("$");

/** No password matches it, but finding that out takes as long as for a real user. */
const OF_NOBODY = written(COST, randomBytes(16), randomBytes(KEY_BYTES));

/** Hashes one password at a time in Node's thread pool, which files and name look-ups need too. */
export class PasswordHasher {
  #previous: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(private readonly mostWaiting = Number.POSITIVE_INFINITY) {}

  async hash(password: string): Promise<string> {
    const salt = randomBytes(16);
    return written(COST, salt, await this.#derive(password, salt, COST));
  }

  async matches(password: string, hash: string | null | undefined): Promise<boolean> {
    const [, N, r, p, salt = "", key = ""] = (hash ?? OF_NOBODY).split("$");
    const cost = { N: Number(N), r: Number(r), p: Number(p) };
    const derived = await this.#derive(password, Buffer.from(salt, "base64url"), cost);
    return timingSafeEqual(derived, Buffer.from(key, "base64url"));
  }

  #derive(password: string, salt: Buffer, cost: Cost): Promise<Buffer> {
    if (this.#waiting >= this.mostWaiting) {
      throw new Refusal("tooMany", "Too many are signing in at once. Try again in a minute.");
    }
    this.#waiting++;
    const options = { ...cost, maxmem: 256 * cost.N * cost.r };
    const key = this.#previous.then(
      () =>
        new Promise<Buffer>((resolve, reject) => {
          // Keyboards differ in how they compose an accented letter.
          const text = password.normalize("NFKC");
          scrypt(text, salt, KEY_BYTES, options, (error, bytes) => (error ? reject(error) : resolve(bytes)));
        }),
    );
    this.#previous = key.catch(() => {}).then(() => this.#waiting--);
    return key;
  }
}
