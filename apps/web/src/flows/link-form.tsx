import { type After, invalidAt } from "@belfry/model";
import { ArrowRight, Trash2, Unlink } from "lucide-react";
import { useState } from "react";
import { Button } from "../ui/buttons.tsx";
import { Empty } from "../ui/empty.tsx";
import { Fact } from "../ui/facts.tsx";
import { faultsOf, SelectField, TextField } from "../ui/field.tsx";
import { Form, type Typed } from "../ui/form.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { useMay } from "../ui/may.ts";
import { useFlowAddress } from "./flow-address.ts";
import { JobNameField, namedJob } from "./job-name-field.tsx";
import { OUTCOMES, type Outcome, saveLink } from "./links.ts";
import { useShownFlow } from "./shown-flow.ts";

const WHEN: Record<Outcome, string> = {
  success: "Success",
  failure: "Failure, after the last retry",
  end: "Any end, a cancel included",
};

const entryOf = (job: string, typed: Typed): After => ({
  job,
  on: typed("on") as Outcome,
  if: typed("if").trim() || undefined,
});

/** The server names a condition by its place in `after`; the form has only the one. */
function throwAtCondition(error: Error): never {
  const fault = faultsOf(error).find(({ path }) => path.endsWith(".if"));
  throw fault ? invalidAt("if", fault.message) : error;
}

function LinkFields({ on, condition }: { on?: string; condition?: string }) {
  return (
    <>
      <SelectField path="on" label="Outcome" options={WHEN} defaultValue={on} />
      <TextField
        path="if"
        label="Only if"
        code
        placeholder="upstream.output.count > 0"
        hint="Optional. It reads upstream.output, .statusCode, .headers or .exitCode."
        defaultValue={condition}
      />
    </>
  );
}

export function NewLink({ from, on }: { from: string; on?: string }) {
  const { showChanged } = useFlowAddress();
  async function add(typed: Typed) {
    await saveLink(await namedJob(typed), { added: entryOf(from, typed) }).catch(throwAtCondition);
    await showChanged();
  }
  return (
    <>
      <header className="item-header">
        <h2 className="clip">After {from}</h2>
      </header>
      <Form
        className="flow-form"
        onSubmit={add}
        footer={({ busy }) => (
          <Button type="submit" look="primary" disabled={busy}>
            Add link
          </Button>
        )}
      >
        <JobNameField label="Start the job" hint="Any job, whether it is on the canvas or not." />
        <LinkFields on={on} />
      </Form>
    </>
  );
}

export function EditLink({ id }: { id: string }) {
  const { jobs, links } = useShownFlow();
  const { showChanged } = useFlowAddress();
  const [deleting, setDeleting] = useState(false);
  const mayEdit = useMay("admin");
  const link = links.find((each) => each.id === id);
  const follower = link && jobs.get(link.follower);
  if (!link || !follower) return <Empty icon={Unlink} title="This link was changed or deleted" />;

  const header = (
    <header className="item-header">
      <h2 className="clip">{link.job}</h2>
      <ArrowRight className="muted" />
      <h2 className="clip">{link.follower}</h2>
    </header>
  );
  if (!mayEdit) {
    return (
      <>
        {header}
        <div className="padded">
          <dl className="facts">
            <Fact label="Outcome">{WHEN[link.on]}</Fact>
            <Fact label="Only if">{link.if && <code>{link.if}</code>}</Fact>
          </dl>
        </div>
      </>
    );
  }
  return (
    <>
      {header}
      <Form
        className="flow-form"
        onSubmit={(typed) =>
          saveLink(follower, { removed: link, added: entryOf(link.job, typed) }).then(
            () => showChanged(),
            throwAtCondition,
          )
        }
        footer={({ busy }) => (
          <>
            <Button icon={Trash2} onClick={() => setDeleting(true)}>
              Delete link
            </Button>
            <Button type="submit" look="primary" disabled={busy}>
              Save
            </Button>
          </>
        )}
      >
        <LinkFields on={link.on} condition={link.if} />
      </Form>
      {deleting && (
        <FormDialog
          title="Delete this link?"
          submitLabel="Delete"
          danger
          onSubmit={() => saveLink(follower, { removed: link }).then(() => showChanged(link.job, link.follower))}
          onClose={() => setDeleting(false)}
        >
          <p>
            {link.follower} will no longer follow {link.job} {OUTCOMES[link.on].word}. Both jobs stay.
          </p>
        </FormDialog>
      )}
    </>
  );
}
