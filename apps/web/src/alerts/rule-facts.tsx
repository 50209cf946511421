import type { Notify } from "@belfry/model";
import { Fact } from "../ui/facts.tsx";

function describeRule({ on = ["failure", "missed"], afterFailures = 1, longerThan, noSuccessFor, to }: Notify): string {
  const causes = [
    on.includes("failure") && (afterFailures > 1 ? `fails ${afterFailures} times in a row` : "fails"),
    on.includes("missed") && "misses a slot",
    on.includes("output") && "prints anything",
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
