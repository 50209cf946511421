import { useMutation } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { use, useState } from "react";
import { useHookUrl } from "../job/job-hook.tsx";
import { Button } from "../ui/buttons.tsx";
import { Copyable } from "../ui/copyable.tsx";
import { FormError } from "../ui/field.tsx";
import { Choice, JobSelect, JobText, optionsOf, useEntry } from "./controls/draft-fields.tsx";
import { JobRows } from "./controls/job-rows.tsx";
import { choicesOf } from "./draft/draft.ts";
import { useDraft } from "./draft/use-draft.ts";
import { secretNameFor, secretNames, secretTemplate, storeSecret } from "./secrets.ts";

const METHODS = optionsOf(["GET", "POST", "PUT", "PATCH", "DELETE"]);

const TOKEN_BYTES = 24;

/** Always a new secret, so that the old token works until the job is saved. */
async function makeToken(job: string) {
  const taken = await secretNames();
  const stem = secretNameFor(`hook ${job || "token"}`);
  let secret = stem;
  for (let number = 2; taken.has(secret); number++) secret = `${stem}_${number}`;
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  const value = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  await storeSecret(secret, value);
  return { value, template: secretTemplate(secret) };
}

function TokenField({ label }: { label: string }) {
  const job = String(useEntry("name")[0]);
  const [token, setToken] = useEntry("hook.token");
  const url = useHookUrl(job);
  const refused = use(FormError);
  // What was refused about the old token does not hold for a new one.
  const [answered, setAnswered] = useState<Error | null>(null);
  const make = useMutation({
    mutationFn: makeToken,
    onSuccess({ template }) {
      setToken(template);
      setAnswered(refused);
    },
    gcTime: 0,
  });
  return (
    <FormError value={refused === answered ? null : refused}>
      <div className="with-button token">
        <JobText
          path="hook.token"
          alsoFor={["hook"]}
          label={label}
          secret="whole"
          code
          placeholder="{{ secrets.NAME }}"
          hint="The caller sends it as a bearer token, or as ?token=."
        />
        <Button icon={KeyRound} disabled={make.isPending} onClick={() => make.mutate(job)}>
          Make a token
        </Button>
      </div>
      {make.data?.template === token && (
        <section className="section" aria-label="URL with the token">
          {job && <Copyable noun="URL" text={`${url}?token=${make.data.value}`} />}
          <p className="note">
            {job
              ? "Copy it now: the token is stored as a secret and is not shown again. It works once the job is saved."
              : "Name the job to see its URL with the token."}
          </p>
        </section>
      )}
    </FormError>
  );
}

export function HookFields() {
  const { type, hook } = choicesOf(useDraft().draft);
  const isHeartbeat = type === "heartbeat";
  return (
    <>
      {!isHeartbeat && (
        <Choice name="hook" label="Hook" options={{ off: "None", on: "A request to a URL starts it" }} />
      )}
      {hook === "on" && (
        <>
          <TokenField label={isHeartbeat ? "Ping token" : "Hook token"} />
          <JobRows
            path="hook.headers"
            label="Required headers"
            add="Require a header"
            hint="A request must carry them all. Without a token, one must come from a secret."
          />
          <div className="side-by-side">
            <JobSelect
              path="hook.method"
              label="Accepted method"
              options={{ "": isHeartbeat ? "GET or POST (default)" : "POST (default)", ...METHODS }}
              hint="Any other is answered 405."
            />
            <JobText
              path="hook.perMinute"
              label="Requests a minute"
              placeholder="60"
              hint="On each node. More are answered 429."
            />
          </div>
        </>
      )}
    </>
  );
}
