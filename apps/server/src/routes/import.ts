import type { Routes } from "./conventions.ts";

export const importRoutes: Routes = async () => {};
