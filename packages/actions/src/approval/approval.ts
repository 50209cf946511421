import { type ApprovalAction, DAY, type PreparedAction } from "@belfry/model";
import { Field, textField } from "@belfry/template";
import { waitingOnly } from "../waiting-only.ts";

/** Asks a question, and waits for somebody's yes or no. */
export function prepareApproval({ message }: ApprovalAction): PreparedAction {
  const question = message ? Field.at("message", () => textField(message)) : undefined;
  return waitingOnly({ kind: "approval", limitMs: DAY }, question?.secretNames ?? [], (scope) =>
    question?.render(scope),
  );
}
