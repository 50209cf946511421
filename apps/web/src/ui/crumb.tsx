import { Link } from "@tanstack/react-router";
import { ChevronRight } from "lucide-react";
import type { Screen } from "../frame/screens.ts";

/** The way back to the list, before a page's heading. */
export function Crumb({ to, label }: Pick<Screen, "to" | "label">) {
  return (
    <Link to={to} className="crumb">
      {label}
      <ChevronRight />
    </Link>
  );
}
