import type { Routes } from "./conventions.ts";

export const metricRoutes: Routes = async () => {};
