/** One job following another, by their names. */
export interface Link {
  job: string;
  upstream: string;
}

function neighbours(links: readonly Link[], from: keyof Link, to: keyof Link): Map<string, string[]> {
  const next = new Map<string, string[]>();
  for (const link of links) next.getOrInsert(link[from], []).push(link[to]);
  return next;
}

function reach(start: string, ...steps: Map<string, string[]>[]): Set<string> {
  const reached = new Set([start]);
  for (const name of reached) for (const step of steps) for (const next of step.get(name) ?? []) reached.add(next);
  return reached;
}

/** Who follows whom. Nothing here recurses, since a chain may be thousands of links long. */
export class Graph {
  private readonly upstreams: Map<string, string[]>;
  private readonly followers: Map<string, string[]>;

  constructor(links: readonly Link[]) {
    this.upstreams = neighbours(links, "job", "upstream");
    this.followers = neighbours(links, "upstream", "job");
  }

  /** The names around a cycle in the order in which they would run, the first again at the end. */
  cycle(): string[] | undefined {
    const waitingFor = new Map([...this.upstreams].map(([name, upstreams]) => [name, upstreams.length]));
    const free = this.roots();
    for (const name of free) {
      for (const follower of this.followers.get(name) ?? []) {
        const left = (waitingFor.get(follower) ?? 0) - 1;
        if (left > 0) waitingFor.set(follower, left);
        else if (waitingFor.delete(follower)) free.push(follower);
      }
    }
    // What is left is on a cycle or behind one, so walking upstream comes round.
    const path = new Set<string>();
    let [name] = [...waitingFor.keys()].sort();
    while (name !== undefined && !path.has(name)) {
      path.add(name);
      name = this.upstreams.get(name)?.find((upstream) => waitingFor.has(upstream));
    }
    if (name === undefined) return undefined;
    const names = [...path];
    return [...names.slice(names.indexOf(name)), name].reverse();
  }

  /** Whether one start can lead to all that the job follows. */
  canJoin(job: string): boolean {
    const [first, ...others] = (this.upstreams.get(job) ?? []).map((upstream) => reach(upstream, this.upstreams));
    return !first || [...first].some((name) => others.every((ancestors) => ancestors.has(name)));
  }

  /** The job, and every job that is linked with it however indirectly. */
  flowOf(job: string): string[] {
    return [...reach(job, this.upstreams, this.followers)].sort();
  }

  flows(): { name: string; jobs: string[] }[] {
    const seen = new Set<string>();
    return this.roots()
      .sort()
      .flatMap((name) => {
        if (seen.has(name)) return [];
        const jobs = this.flowOf(name);
        for (const job of jobs) seen.add(job);
        return { name, jobs };
      });
  }

  private roots(): string[] {
    return [...this.followers.keys()].filter((name) => !this.upstreams.has(name));
  }
}
