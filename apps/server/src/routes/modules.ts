import type { Routes } from "./conventions.ts";

export const moduleRoutes: Routes = async () => {};
