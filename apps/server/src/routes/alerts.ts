import type { Routes } from "./conventions.ts";

export const alertRoutes: Routes = async () => {};
