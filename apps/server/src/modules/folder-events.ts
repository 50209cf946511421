import { type FSWatcher, watch } from "node:fs";

/** Hints that something in some folders has changed. Where the system gives none, looking finds it later. */
export class FolderEvents {
  readonly #watchers = new Map<string, FSWatcher>();

  constructor(private readonly onEvent: () => void) {}

  watchOnly(folders: ReadonlySet<string>): void {
    for (const folder of this.#watchers.keys()) if (!folders.has(folder)) this.#drop(folder);
    for (const folder of folders) if (!this.#watchers.has(folder)) this.#add(folder);
  }

  #add(folder: string): void {
    // Each watcher serves once, since the event may be that its folder was replaced.
    const fire = () => {
      this.#drop(folder);
      this.onEvent();
    };
    try {
      this.#watchers.set(folder, watch(folder, { persistent: false }, fire).on("error", fire));
    } catch {
      // It is missing, or the system has no watches left.
    }
  }

  #drop(folder: string): void {
    this.#watchers.get(folder)?.close();
    this.#watchers.delete(folder);
  }
}
