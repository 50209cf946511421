import { choicesOf } from "./draft.ts";
import { Choice, Fold, JobCheck, JobRows, JobSelect, JobText } from "./draft-fields.tsx";
import type { Choices } from "./job-fields.ts";
import { useDraft } from "./use-draft.ts";

const METHODS = Object.fromEntries(
  ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"].map((name) => [name, name]),
);

const NAME_AND_VALUE = ["Name", "Value"];

const SECRET_HINT = "Keep it out of the job: write {{ secrets.NAME }}.";

function HttpFields({ content, auth }: Choices) {
  return (
    <>
      <div className="side-by-side narrow-first">
        <JobSelect path="action.method" label="Method" options={METHODS} />
        <JobText
          path="action.url"
          alsoFor={["action"]}
          label="URL"
          code
          placeholder="https://example.com/sync"
          hint="Templates work here, as in {{ vars.erp }}/sync."
        />
      </div>
      <JobRows path="action.headers" label="Headers" columns={NAME_AND_VALUE} add="Add a header" />
      <Choice name="content" label="Body" options={{ none: "None", json: "JSON", form: "Form", body: "Text" }} />
      {content === "json" && <JobText path="action.json" label="JSON body" code rows={4} />}
      {content === "form" && (
        <JobRows path="action.form" label="Form fields" columns={NAME_AND_VALUE} add="Add a field" />
      )}
      {content === "body" && <JobText path="action.body" label="Text body" code rows={4} />}
      <JobCheck
        path="action.callback"
        label="Wait for a callback"
        hint="Send {{ run.callbackUrl }} in the request. The run ends when that URL is called."
      />
      <Fold title="More about the request" about="Sign-in, what counts as success, a private CA">
        <Choice name="auth" label="Sign-in" options={{ none: "None", basic: "Basic", bearer: "Bearer" }} />
        {auth === "basic" && (
          <div className="side-by-side">
            <JobText path="action.auth.basic.username" label="User name" code />
            <JobText path="action.auth.basic.password" label="Password" code hint={SECRET_HINT} />
          </div>
        )}
        {auth === "bearer" && <JobText path="action.auth.bearer" label="Token" code hint={SECRET_HINT} />}
        <JobText
          path="action.expect.status"
          label="Status codes that mean success"
          placeholder="Any 2xx"
          hint="With commas: 200, 404."
        />
        <div className="side-by-side">
          <JobText path="action.expect.bodyIncludes" label="The response must contain" code />
          <JobText path="action.expect.bodyExcludes" label="The response must not contain" code />
        </div>
        <JobText path="action.ca" label="Private CA" code rows={2} hint="PEM certificates of an authority to trust." />
      </Fold>
    </>
  );
}

function CommandFields({ start }: Choices) {
  return (
    <>
      <Choice name="start" label="Written as" options={{ run: "Shell text", argv: "Program and arguments" }} />
      {start === "run" ? (
        <JobText
          path="action.run"
          alsoFor={["action"]}
          label="Script"
          code
          rows={4}
          placeholder={'pg_dump app | gzip > "$OUT"'}
          hint="Shell text is never a template: hand values in through the environment."
        />
      ) : (
        <JobRows
          path="action.argv"
          label="Program and arguments"
          columns={["Word"]}
          add="Add an argument"
          hint="The program first. No shell reads them, so they need no quotes."
        />
      )}
      <JobRows path="action.env" label="Environment" columns={NAME_AND_VALUE} add="Add a variable" />
      <Fold title="More about the command" about="Folder, user, shell, input, exit codes">
        <div className="side-by-side">
          <JobText path="action.cwd" label="Working folder" code />
          <JobText path="action.user" label="User" code placeholder="Belfry's own" />
        </div>
        <div className="side-by-side">
          {start === "run" && <JobText path="action.shell" label="Shell" code placeholder="bash, with pipefail" />}
          <JobText
            path="action.okExitCodes"
            label="Exit codes that mean success"
            placeholder="0"
            hint="With commas: 0, 24."
          />
        </div>
        <JobText path="action.stdin" label="Standard input" code rows={2} />
      </Fold>
    </>
  );
}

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

const KeptAction = () => <p className="note">This form leaves such an action as it is.</p>;

const ACTIONS = {
  http: "Call a URL",
  command: "Run a command",
  heartbeat: "Expect a ping",
  approval: "Ask for approval",
  module: "Call a module",
  hornbill: "Call Hornbill",
};

const FIELDS = {
  http: HttpFields,
  command: CommandFields,
  heartbeat: HeartbeatFields,
  approval: ApprovalFields,
  module: KeptAction,
  hornbill: KeptAction,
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
