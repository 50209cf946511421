import type { Migration } from "./index.ts";

export const users: Migration = () => "select 1";
