import type { RefObject } from "react";
import { useShortcut } from "./shortcuts.tsx";

/** In a list of `.row`s, j and k move the focus between the rows' `.row-link`s, and x ticks the row that has it. */
export function useRowKeys(list: RefObject<HTMLElement | null>) {
  const focusedRow = () => document.activeElement?.closest(".row");

  function move(step: number) {
    const rows = [...(list.current?.querySelectorAll(".row") ?? [])];
    const from = focusedRow() ?? list.current?.querySelector(".row.selected");
    const top = list.current?.getBoundingClientRect().top ?? 0;
    if (from && !rows.includes(from)) return false;
    const to = from ? rows[rows.indexOf(from) + step] : rows.find((row) => row.getBoundingClientRect().top >= top);
    to?.querySelector<HTMLElement>(".row-link")?.focus({ preventScroll: true });
    return to?.scrollIntoView({ block: "nearest" });
  }

  useShortcut("j", () => move(1));
  useShortcut("k", () => move(-1));
  useShortcut("x", () => focusedRow()?.querySelector<HTMLElement>(".tick")?.click());
}
