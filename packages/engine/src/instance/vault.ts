import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import { Refusal, Secret } from "@belfry/model";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts secrets for the store. The name is authenticated too, so a sealed value works under no other. */
export class Vault {
  readonly #key: Uint8Array;

  constructor(key: Uint8Array) {
    this.#key = key;
  }

  /** The same for equal keys, and of no use for finding the key. */
  get keyPrint(): string {
    return this.sign("belfry key print");
  }

  sign(text: string): string {
    return createHmac("sha256", this.#key).update(text).digest("base64url");
  }

  seal(name: string, secret: Secret): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#key, nonce).setAAD(Buffer.from(name));
    const encrypted = Buffer.concat([cipher.update(secret.reveal(), "utf8"), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), encrypted]).toString("base64");
  }

  open(name: string, sealed: string): Secret {
    const bytes = Buffer.from(sealed, "base64");
    try {
      const decipher = createDecipheriv(CIPHER, this.#key, bytes.subarray(0, NONCE_BYTES), {
        authTagLength: TAG_BYTES,
      });
      decipher.setAAD(Buffer.from(name)).setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
      const plain = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]);
      return new Secret(plain.toString());
    } catch {
      throw new Refusal(
        "invalid",
        `The secret key is not the one that encrypted the secret "${name}". Put back the old key, in BELFRY_SECRET_KEY ` +
          'or in the data folder\'s key file. If it is lost for good, run "belfry forget-secrets" and set them again.',
      );
    }
  }
}
