import type { Routes } from "./conventions.ts";

export const tokenRoutes: Routes = async () => {};
