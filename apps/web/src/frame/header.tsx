import type { Status } from "@belfry/model";
import { useMutation } from "@tanstack/react-query";
import { Pause, Play, Search } from "lucide-react";
import { BASE_PATH } from "../api/base-path.ts";
import { connection } from "../api/socket.ts";
import { useNow } from "../time/clock.ts";
import { browserZone, chooseDisplayZone, displayZone } from "../time/display-zone.ts";
import { formatClock } from "../time/format.ts";
import { Button } from "../ui/buttons.tsx";
import { useMay } from "../ui/may.ts";
import { useSignal } from "../ui/signal.ts";
import { pauseAll } from "./commands.ts";
import { paletteOpen } from "./palette.tsx";

const CONNECTION_WORDS = { connecting: "Connecting", live: "Live", lost: "Reconnecting" };

const placeOf = (zone: string) => zone.replace(/.*\//, "").replaceAll("_", " ");

function Clock({ serverZone }: { serverZone: string }) {
  const zone = useSignal(displayZone);
  const now = useNow();
  return (
    <div className="clock">
      <time>{formatClock(now, zone)}</time>
      <select aria-label="Show times in" value={zone} onChange={(event) => chooseDisplayZone(event.target.value)}>
        {[...new Set([browserZone, serverZone, "UTC", zone])].map((name) => (
          <option key={name} value={name}>
            {placeOf(name)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Header({ status }: { status: Status }) {
  const state = useSignal(connection);
  const toggle = useMutation({ mutationFn: () => pauseAll(!status.paused) });
  const mayPause = useMay("operator");
  const action = status.paused ? "Resume all" : "Pause all";
  return (
    <header className="header">
      <img src={`${BASE_PATH}/icon.svg`} alt="" width={22} height={22} />
      <strong className="clip" title={`Node ${status.node}`}>
        {status.instanceName}
      </strong>
      <Button
        icon={Search}
        className="find"
        aria-label="Find a job or command"
        shortcut="mod+k"
        onClick={() => paletteOpen.set(true)}
      >
        <span className="when-wide">Find a job or command</span>
      </Button>
      <output className={`connection ${state}`} aria-label="Connection">
        <span>{CONNECTION_WORDS[state]}</span>
      </output>
      <Clock serverZone={status.timezone} />
      {mayPause && (
        <Button icon={status.paused ? Play : Pause} aria-label={action} onClick={() => toggle.mutate()}>
          <span className="when-wide">{action}</span>
        </Button>
      )}
    </header>
  );
}
