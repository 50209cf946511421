import type { ReactNode } from "react";
import { type Privilege, useMay } from "./may.ts";

/** Drawn for those who have at least this role. */
export function Only({ for: least, children }: { for: Privilege; children: ReactNode }) {
  return useMay(least) && children;
}
