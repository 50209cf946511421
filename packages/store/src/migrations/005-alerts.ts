import type { Migration } from "./index.ts";

export const alerts: Migration = () => "select 1";
