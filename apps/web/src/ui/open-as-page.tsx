import { createLink } from "@tanstack/react-router";
import { Maximize2 } from "lucide-react";
import type { ComponentProps } from "react";

const LABEL = "Open as a page";

/** The link from the pane beside a list to the same thing on a page of its own. */
export const OpenAsPage = createLink(({ href, ...link }: ComponentProps<"a">) => (
  <a href={href} {...link} className="button quiet square when-wide" aria-label={LABEL} title={LABEL}>
    <Maximize2 />
  </a>
));
