import type { Routes } from "./conventions.ts";

export const userRoutes: Routes = async () => {};
