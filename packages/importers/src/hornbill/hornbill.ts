import type { Importer } from "../importer.ts";

export const hornbill: Importer = { recognises: () => false, read() {} };
