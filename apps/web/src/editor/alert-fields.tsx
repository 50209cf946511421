import type { Notify } from "@belfry/model";
import { useQuery } from "@tanstack/react-query";
import { reads } from "../api/reads.ts";
import { NotifyRulesFields } from "../ui/notify-rules.tsx";
import { Choice, Fold, useItems } from "./controls/draft-fields.tsx";
import { choicesOf } from "./draft/draft.ts";
import { useDraft } from "./draft/use-draft.ts";

const told = (rules: Notify[]) => [...new Set(rules.map(({ channel }) => channel))].join(", ") || "nobody";

export function AlertFields() {
  const { alerts } = choicesOf(useDraft().draft);
  const { data: settings } = useQuery(reads.settings);
  const [rules, setRules] = useItems<Notify>("notify");
  const about = {
    default: `By the default rules${settings ? `, to ${told(settings.notify)}` : ""}`,
    own: `To ${told(rules)}`,
    none: "To nobody",
  };
  return (
    <Fold title="Alerts" about={about[alerts]}>
      <Choice
        name="alerts"
        label="Who is told"
        options={{ default: "Default rules", own: "Its own rules", none: "Nobody" }}
      />
      {alerts === "own" && <NotifyRulesFields value={rules} onChange={setRules} />}
    </Fold>
  );
}
