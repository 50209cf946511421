import type { Importer } from "../importer.ts";

export const kquiet: Importer = { recognises: () => false, read() {} };
