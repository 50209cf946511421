import { Choice, JobText } from "../controls/draft-fields.tsx";
import { choicesOf } from "../draft/draft.ts";
import { useDraft } from "../draft/use-draft.ts";
import { CommandFields } from "./command-fields.tsx";
import { HornbillFields } from "./hornbill-fields.tsx";
import { HttpFields } from "./http-fields.tsx";
import { ModuleFields } from "./module-fields.tsx";

function HeartbeatFields() {
  return (
    <JobText
      path="action.grace"
      alsoFor={["action"]}
      label="Grace time"
      placeholder="5m"
      hint="Watches a job that runs elsewhere: the run fails if no ping comes this soon after its slot."
    />
  );
}

function ApprovalFields() {
  return (
    <JobText
      path="action.message"
      alsoFor={["action"]}
      label="Question"
      rows={2}
      placeholder="Send {{ upstream.output.count }} invoices?"
      hint="The run waits for Approve or Reject, for 24h or the job's timeout. A no is a failure."
    />
  );
}

const ACTIONS = {
  http: "Call a URL",
  command: "Run a command",
  module: "Call a module",
  hornbill: "Call Hornbill",
  heartbeat: "Expect a ping",
  approval: "Ask for approval",
};

const FIELDS = {
  http: HttpFields,
  command: CommandFields,
  heartbeat: HeartbeatFields,
  approval: ApprovalFields,
  module: ModuleFields,
  hornbill: HornbillFields,
};

export function ActionFields() {
  const choices = choicesOf(useDraft().draft);
  const Fields = FIELDS[choices.type];
  return (
    <>
      <Choice name="type" label="Action" options={ACTIONS} />
      <Fields {...choices} />
    </>
  );
}
