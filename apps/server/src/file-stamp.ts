import type { Stats } from "node:fs";

/** Changes whenever the file does, even if it is swapped for another or its time is set back. */
export const fileStamp = ({ ino, size, mtimeMs, ctimeMs }: Stats) => `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
