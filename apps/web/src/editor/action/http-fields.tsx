import { Choice, Fold, JobCheck, JobSelect, JobText, optionsOf } from "../controls/draft-fields.tsx";
import { JobRows } from "../controls/job-rows.tsx";
import type { Choices } from "../draft/job-fields.ts";

const METHODS = optionsOf(["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"]);

export function HttpFields({ content, auth }: Choices) {
  return (
    <>
      <div className="side-by-side narrow-first">
        <JobSelect path="action.method" label="Method" options={METHODS} />
        <JobText
          path="action.url"
          alsoFor={["action"]}
          label="URL"
          secret="part"
          code
          placeholder="https://example.com/sync"
          hint="Templates work here, as in {{ vars.erp }}/sync."
        />
      </div>
      <JobRows path="action.headers" label="Headers" add="Add a header" />
      <Choice name="content" label="Body" options={{ none: "None", json: "JSON", form: "Form", body: "Text" }} />
      {content === "json" && <JobText path="action.json" label="JSON body" code rows={4} secret="part" />}
      {content === "form" && <JobRows path="action.form" label="Form fields" add="Add a field" />}
      {content === "body" && <JobText path="action.body" label="Text body" code rows={4} secret="part" />}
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
            <JobText
              path="action.auth.basic.password"
              label="Password"
              code
              secret="whole"
              placeholder="{{ secrets.NAME }}"
            />
          </div>
        )}
        {auth === "bearer" && (
          <JobText path="action.auth.bearer" label="Token" code secret="whole" placeholder="{{ secrets.NAME }}" />
        )}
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
