/** One thing wrong with an input. `path` is written as in JavaScript: `schedules[0].cron`. */
export interface Fault {
  path: string;
  message: string;
}

export type RefusalKind =
  | "invalid"
  | "denied"
  | "forbidden"
  | "notFound"
  | "wrongMethod"
  | "conflict"
  | "gone"
  | "stale"
  | "tooMany"
  | "unavailable";

/** An error whose message is written for the user: it names the cause and the remedy. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly kind: RefusalKind,
    message: string,
    readonly details: { faults?: Fault[]; busyRunId?: string; allowedMethods?: string[] } = {},
  ) {
    super(message);
  }
}

const FAULTS_IN_MESSAGE = 5;
const FAULTS_KEPT = 100;

export function invalid(faults: Fault[]): Refusal {
  const sentences = faults
    .slice(0, FAULTS_IN_MESSAGE)
    .map(({ path, message }) => (path ? `${path}: ${message}` : message));
  if (faults.length > FAULTS_IN_MESSAGE) sentences.push(`And ${faults.length - FAULTS_IN_MESSAGE} more.`);
  return new Refusal("invalid", sentences.join(" "), { faults: faults.slice(0, FAULTS_KEPT) });
}

export function invalidAt(path: string, message: string): Refusal {
  return invalid([{ path, message }]);
}

/** The faults of an input that was refused, placed under `parent`. Any other error is thrown again. */
export function faultsUnder(parent: string, error: unknown): Fault[] {
  if (!(error instanceof Refusal) || error.kind !== "invalid") throw error;
  return (error.details.faults ?? [{ path: "", message: error.message }]).map(({ path, message }) => ({
    path: parent && path && !path.startsWith("[") ? `${parent}.${path}` : parent + path,
    message,
  }));
}

/** Runs `read`, and places the faults that it finds under `parent`. */
export function within<T>(parent: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw invalid(faultsUnder(parent, error));
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
