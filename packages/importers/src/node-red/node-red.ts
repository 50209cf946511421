import type { Importer } from "../importer.ts";

export const nodeRed: Importer = { recognises: () => false, read() {} };
