import { Choice, Fold, JobText } from "../controls/draft-fields.tsx";
import { JobRows } from "../controls/job-rows.tsx";
import type { Choices } from "../draft/job-fields.ts";

export function CommandFields({ start }: Choices) {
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
          unnamed="Word"
          add="Add an argument"
          hint="The program first. No shell reads them, so they need no quotes."
        />
      )}
      <JobRows path="action.env" label="Environment" add="Add a variable" />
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
        <JobText path="action.stdin" label="Standard input" code rows={2} secret="part" />
      </Fold>
    </>
  );
}
