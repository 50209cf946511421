import { Signal } from "../ui/signal.ts";

const STORAGE_KEY = "belfry.theme";

export type Theme = "system" | "light" | "dark";

const stored = localStorage.getItem(STORAGE_KEY);

export const theme = new Signal<Theme>(stored === "light" || stored === "dark" ? stored : "system");

document.documentElement.dataset.theme = theme.get();

export function chooseTheme(chosen: Theme) {
  localStorage.setItem(STORAGE_KEY, chosen);
  document.documentElement.dataset.theme = chosen;
  theme.set(chosen);
}
