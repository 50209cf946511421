import type { Routes } from "./conventions.ts";

export const attachmentRoutes: Routes = async () => {};
