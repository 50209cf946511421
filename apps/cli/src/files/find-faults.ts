import type { Engine } from "@belfry/engine";
import { Bundle, type Fault, faultsUnder, read } from "@belfry/model";
import { outsideNames } from "./outside-names.ts";
import { placeOf, setAside } from "./stand-ins.ts";

/** Each round checks the whole bundle, and tells of up to 100 faults. */
const MOST_ROUNDS = 20;

export interface Examination {
  jobs: number;
  faults: Fault[];
  /** Uses of jobs, queues, calendars and channels that the bundle does not hold. */
  outside: Fault[];
  /** The checks got through all of it. */
  isComplete: boolean;
}

/** Checks a bundle as a server would, sets aside what is at fault, and checks again. The document is used up. */
export async function findFaults(document: unknown, rehearse: Engine["rehearse"]): Promise<Examination> {
  const found: Examination = { jobs: 0, faults: [], outside: [], isComplete: false };
  const outside = new Map<string, Fault>();
  const placesSetAside = new Set<string>();

  for (let round = 1; round <= MOST_ROUNDS && !found.isComplete; round++) {
    try {
      const bundle = read(Bundle, document);
      const { uses, completed } = outsideNames(bundle);
      for (const use of uses) outside.set(use.path, use);
      found.jobs = bundle.jobs.length;
      await rehearse(completed);
      found.isComplete = true;
    } catch (error) {
      const faults = faultsUnder("", error);
      // A second fault in the same place is the stand-in's, not the author's.
      const fresh = new Set(faults.filter(({ path }) => !placesSetAside.has(placeOf(path))));
      found.faults.push(...fresh);
      if (faults.some((fault) => fault.path === "" && !fresh.has(fault))) break;
      for (const fault of faults) {
        setAside(document, fault.path, { wholeItem: !fresh.has(fault) });
        placesSetAside.add(placeOf(fault.path));
      }
    }
  }
  return { ...found, outside: [...outside.values()] };
}
