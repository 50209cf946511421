import "./notify-rules.css";
import { type Channel, type Notify, type Occasion, occasionsOf } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { Plus, X } from "lucide-react";
import { useState } from "react";
import { whole } from "../api/reads.ts";
import { Button, IconButton } from "./buttons.tsx";
import { CheckField, SelectField, TextField } from "./field.tsx";
import { readList } from "./typed-values.ts";

type Typing = { target: { value: string } };

const OCCASIONS: Record<Occasion, string> = {
  failure: "It fails, or recovers",
  missed: "It misses a slot",
  output: "A run prints anything",
};

interface RuleProps {
  path: string;
  rule: Notify;
  channels: Channel[];
  onChange(changes: Partial<Notify>): void;
}

function Recipients({ path, rule, onChange }: RuleProps) {
  // The list does not hold a comma that has no address after it yet.
  const [typed, setTyped] = useState("");
  const listed = rule.to?.join(", ");
  return (
    <TextField
      path={`${path}.to`}
      label="Recipients"
      placeholder="The channel's own"
      hint="With commas between them."
      value={readList(typed)?.join(", ") === listed ? typed : (listed ?? "")}
      onChange={({ target }: Typing) => {
        setTyped(target.value);
        onChange({ to: readList(target.value) });
      }}
    />
  );
}

function RuleFields(props: RuleProps) {
  const { path, rule, channels, onChange } = props;
  const on = occasionsOf(rule);
  const names = [rule.channel, ...channels.map(({ name }) => name)].sort();
  const isMail = channels.some(({ name, type }) => name === rule.channel && type === "smtp");
  const duration = (key: "longerThan" | "noSuccessFor") => ({
    path: `${path}.${key}`,
    placeholder: "Never",
    value: rule[key] ?? "",
    onChange: ({ target }: Typing) => onChange({ [key]: target.value || undefined }),
  });
  return (
    <>
      <div className="side-by-side">
        <SelectField
          path={`${path}.channel`}
          alsoFor={[path]}
          label="Channel"
          options={Object.fromEntries(names.map((name) => [name, name]))}
          value={rule.channel}
          onChange={({ target }) => onChange({ channel: target.value })}
        />
        {(isMail || rule.to) && <Recipients {...props} />}
      </div>
      <div className="actions occasions">
        {(Object.keys(OCCASIONS) as Occasion[]).map((occasion, index) => (
          <CheckField
            key={occasion}
            path={`${path}.on[${index}]`}
            label={OCCASIONS[occasion]}
            checked={on.includes(occasion)}
            onChange={({ target }) =>
              onChange({ on: target.checked ? [...on, occasion] : on.filter((other) => other !== occasion) })
            }
          />
        ))}
      </div>
      <div className="thresholds">
        <TextField
          path={`${path}.afterFailures`}
          label="Failures in a row"
          type="number"
          step="any"
          placeholder="1"
          hint="Before the alert goes out."
          value={rule.afterFailures ?? ""}
          onChange={({ target }: Typing) =>
            onChange({ afterFailures: target.value ? Number(target.value) : undefined })
          }
        />
        <TextField label="A run takes over" hint="Such as 30m." {...duration("longerThan")} />
        <TextField label="No success for" hint="Such as 26h." {...duration("noSuccessFor")} />
      </div>
    </>
  );
}

/** Who is alerted, and of what: for one job, or as the default of all. Its faults stand under `notify`. */
export function NotifyRulesFields({ value, onChange }: { value: Notify[]; onChange(rules: Notify[]): void }) {
  const { data: channels, error } = useQuery(whole<Channel>(["instance"], "/channels"));
  const unused = channels?.find(({ name }) => !value.some(({ channel }) => channel === name)) ?? channels?.[0];
  return (
    <div className="fields notify-rules">
      {value.map((rule, index) => (
        <fieldset key={index} className="fields notify-rule" aria-label={`Rule ${index + 1}`}>
          <RuleFields
            path={`notify[${index}]`}
            rule={rule}
            channels={channels ?? []}
            onChange={(changes) => onChange(value.with(index, { ...rule, ...changes }))}
          />
          <IconButton icon={X} label={`Remove rule ${index + 1}`} onClick={() => onChange(value.toSpliced(index, 1))} />
        </fieldset>
      ))}
      {unused && (
        <Button look="quiet" icon={Plus} onClick={() => onChange([...value, { channel: unused.name }])}>
          Add a rule
        </Button>
      )}
      {error && !channels && <p className="note bad">The channels cannot be listed. {error.message}</p>}
      {channels?.length === 0 && (
        <p className="note">
          A rule needs a channel, and there is none yet. Make one under <Link to="/alerts">Alerts</Link>.
        </p>
      )}
    </div>
  );
}
