import { locatedRefusal } from "@belfry/importers";
import { type Fault, invalid, Refusal } from "@belfry/model";
import { type Question, readImport, upcomingRuns } from "./reading.ts";

/** The work that takes seconds on a large file. What goes in and comes out is plain data, so it can cross threads. */
const TASKS = {
  read(question: Question) {
    const { secrets, ...imported } = readImport(question);
    return { ...imported, secrets: Array.from(secrets, ([name, secret]) => ({ name, value: secret.reveal() })) };
  },
  upcoming: upcomingRuns,
  locate: ({ text, faults }: { text: string; faults: Fault[] }) => locatedRefusal(text, invalid(faults)).message,
};

export type Tasks = typeof TASKS;
export type Order = { [Task in keyof Tasks]: { task: Task; input: Parameters<Tasks[Task]>[0] } }[keyof Tasks];
export type Reply = { json: string } | { refusal: Pick<Refusal, "kind" | "message" | "details"> };

export function perform({ task, input }: Order): Reply {
  try {
    return { json: JSON.stringify(TASKS[task](input as never)) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: { kind: error.kind, message: error.message, details: error.details } };
  }
}
