import { Signal } from "../ui/signal.ts";

const STORAGE_KEY = "belfry.displayZone";

export const browserZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** The zone in which every time on screen is written. */
export const displayZone = new Signal(localStorage.getItem(STORAGE_KEY) ?? browserZone);

export function chooseDisplayZone(zone: string) {
  if (zone === browserZone) localStorage.removeItem(STORAGE_KEY);
  else localStorage.setItem(STORAGE_KEY, zone);
  displayZone.set(zone);
}
