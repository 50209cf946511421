import type { Status } from "@belfry/model";
import { CirclePause, FlaskConical, type LucideIcon, Power, Siren, Unplug } from "lucide-react";

function Banner({ icon: Icon, title, text, alarm }: { icon: LucideIcon; title: string; text: string; alarm?: true }) {
  return (
    <p className={alarm ? "banner alarm" : "banner"} role={alarm ? "alert" : "status"}>
      <Icon />
      <span>
        <strong>{title}</strong> {text}
      </span>
    </p>
  );
}

export function Banners({ status, error }: { status: Status; error: Error | null }) {
  // The status is the last one that could be read, so its own banners may no longer hold.
  if (error) return <Banner alarm icon={Unplug} title="This page may be out of date." text={error.message} />;
  return (
    <>
      {status.alarm && <Banner alarm icon={Siren} title="Belfry needs attention." text={status.alarm} />}
      {status.stopping && (
        <Banner
          icon={Power}
          title="Belfry is stopping."
          text="It starts nothing more, and waits for what is running."
        />
      )}
      {status.dryRun && (
        <Banner icon={FlaskConical} title="Dry run." text="Nothing is sent or executed, and no change is kept." />
      )}
      {status.paused && (
        <Banner
          icon={CirclePause}
          title="Everything is paused."
          text="Slots are skipped; queued runs and retries wait."
        />
      )}
    </>
  );
}
