import { type Decision, isRecord, type Run } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { Check, X } from "lucide-react";
import { useRef } from "react";
import { reads } from "../api/reads.ts";
import { at, request } from "../api/request.ts";
import { Button } from "../ui/buttons.tsx";
import { TextField } from "../ui/field.tsx";
import { Form, type Typed } from "../ui/form.tsx";
import { useMay, useMe } from "../ui/may.ts";

const NAME_KEY = "belfry.decider";

export function ApprovalForm({ run }: { run: Run }) {
  const verdict = useRef<"approve" | "reject">("reject");
  // A user's decision carries their own name.
  const asksName = useMe()?.method === "link";

  async function decide(typed: Typed) {
    const decision: Decision = { name: typed("name").trim() || undefined, comment: typed("comment") || undefined };
    await request("POST", at`/runs/${run.id}/${verdict.current}`, decision);
    if (asksName) localStorage.setItem(NAME_KEY, decision.name ?? "");
  }

  const deciding = (chosen: typeof verdict.current) => (event: { currentTarget: HTMLButtonElement }) => {
    verdict.current = chosen;
    event.currentTarget.form?.requestSubmit();
  };

  if (!useMay("operator")) return <p className="question">{run.reason}</p>;
  return (
    <Form
      onSubmit={decide}
      footer={({ busy }) => (
        <>
          {/* Enter in a field presses the first submit button, and without one sends a form that has a single field. */}
          <button type="submit" hidden disabled />
          <Button icon={X} disabled={busy} onClick={deciding("reject")}>
            Reject
          </Button>
          <Button look="primary" icon={Check} disabled={busy} onClick={deciding("approve")}>
            Approve
          </Button>
        </>
      )}
    >
      <p className="question">{run.reason}</p>
      <div className="side-by-side">
        {asksName && <TextField path="name" label="Your name" defaultValue={localStorage.getItem(NAME_KEY) ?? ""} />}
        <TextField path="comment" label="Comment" placeholder="Optional" />
      </div>
    </Form>
  );
}

/** Who said yes. A no is the run's reason. */
export function Approved({ run: { job, output } }: { run: Run }) {
  // Any other action could answer with the same fields.
  const { data: isApproval } = useQuery({ ...reads.job(job), select: ({ action }) => action.type === "approval" });
  if (!isApproval || !isRecord(output) || !output.approved) return null;
  return <p className="callout good">{`Approved by ${output.by}${output.comment ? `: ${output.comment}` : "."}`}</p>;
}
