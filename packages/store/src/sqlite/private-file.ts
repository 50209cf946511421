import { existsSync, writeFileSync } from "node:fs";

/** SQLite would make the file readable by all; its WAL takes the mode of the file that it finds. */
export function createPrivately(path: string): void {
  // An existing file is not opened: closing any descriptor drops the POSIX locks that this process holds on it.
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
}
