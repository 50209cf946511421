import type { Importer } from "../importer.ts";

export const spludlow: Importer = { recognises: () => false, read() {} };
