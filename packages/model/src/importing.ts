import * as z from "zod";

export const ImportKind = z.enum(["belfry", "hornbill", "kquiet", "spludlow", "node-red", "crontab"]);
export type ImportKind = z.output<typeof ImportKind>;
