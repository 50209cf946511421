import { isOn, type Notify } from "@belfry/model";
import { Fact } from "../ui/facts.tsx";

function describeRule(rule: Notify): string {
  const { afterFailures = 1, longerThan, noSuccessFor, to } = rule;
  const causes = [
    isOn(rule, "failure") && (afterFailures > 1 ? `fails ${afterFailures} times in a row` : "fails"),
    isOn(rule, "missed") && "misses a slot",
    isOn(rule, "output") && "prints anything",
    longerThan && `takes longer than ${longerThan}`,
    noSuccessFor && `has not succeeded for ${noSuccessFor}`,
  ].filter((cause) => typeof cause === "string");
  if (causes.length === 0) return "Never";
  const when = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(causes);
  return `When it ${when}${to ? `, to ${to.join(", ")}` : ""}`;
}

export function RuleFacts({ rules }: { rules: Notify[] }) {
  return (
    <dl className="facts">
      {rules.map((rule, index) => (
        <Fact key={index} label={rule.channel}>
          {describeRule(rule)}
        </Fact>
      ))}
    </dl>
  );
}
