import { randomInt } from "node:crypto";

/**
 * An id is a random tag, new at each start of a server, and the run's number. The number finds the row with no index
 * to keep. The tag keeps ids apart between installations, and after a restore has handed out a number again.
 */
export class RunIds {
  private readonly tag = Array.from({ length: 12 }, () => randomInt(36).toString(36)).join("");

  of(seq: number): string {
    return `${this.tag}-${seq.toString(36)}`;
  }
}

export function seqOf(runId: string): number | undefined {
  const digits = /^[0-9a-z]{12}-([0-9a-z]{1,10})$/.exec(runId)?.[1];
  return digits === undefined ? undefined : Number.parseInt(digits, 36);
}

/** A flow is known by the id of its first run, which has the same tag as the rest of that firing. */
export function flowIdOf({ id, firing, flow }: { id: string; firing: number; flow: string | null }): string {
  return flow ?? `${id.slice(0, id.indexOf("-"))}-${firing.toString(36)}`;
}
