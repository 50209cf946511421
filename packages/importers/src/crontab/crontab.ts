import type { Importer } from "../importer.ts";

export const crontab: Importer = { recognises: () => false, read() {} };
