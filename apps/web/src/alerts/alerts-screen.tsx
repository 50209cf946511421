import "./alerts.css";
import { AlertHistory } from "./alert-history.tsx";
import { Channels } from "./channels.tsx";
import { DefaultRules } from "./default-rules.tsx";
import { Snoozes } from "./snoozes.tsx";

export function AlertsScreen() {
  return (
    <div className="page">
      <Channels />
      <DefaultRules />
      <Snoozes />
      <AlertHistory />
    </div>
  );
}
