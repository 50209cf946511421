import type { Clock } from "@belfry/model";

/** An attempt that is older, and has been overtaken, is waiting for something other than this node. */
const YOUNG_MS = 100;
const WAVE_MS = 10;

/** Attempts that began at about the same time. */
export interface Wave {
  beganAt: number;
  inFlight: number;
}

/** Counts the attempts that are on their way. Slow ones drop out, so that they hold up no herd. */
export class Crowd {
  private readonly waves: Wave[] = [];
  private overtakenBefore = 0;

  constructor(private readonly clock: Clock) {}

  get size(): number {
    const slowBefore = Math.min(this.overtakenBefore, this.clock.elapsed() - YOUNG_MS);
    while (this.waves[0] && this.waves[0].beganAt < slowBefore) this.waves.shift();
    return this.waves.reduce((sum, wave) => sum + wave.inFlight, 0);
  }

  join(): Wave {
    const now = this.clock.elapsed();
    let wave = this.waves.at(-1);
    if (!wave || now - wave.beganAt >= WAVE_MS) {
      wave = { beganAt: now, inFlight: 0 };
      this.waves.push(wave);
    }
    wave.inFlight++;
    return wave;
  }

  leave(wave: Wave): void {
    wave.inFlight--;
    this.overtakenBefore = Math.max(this.overtakenBefore, wave.beganAt);
  }
}
