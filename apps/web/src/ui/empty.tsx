import { CircleAlert, type LucideIcon, SearchX, Unplug } from "lucide-react";
import type { ReactNode } from "react";
import { queryClient } from "../api/query-client.ts";
import { isRefusal } from "../api/request.ts";
import { Button } from "./buttons.tsx";

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  text?: ReactNode;
  /** The next step. */
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, text, children }: EmptyProps) {
  return (
    <div className="empty">
      <span className="empty-icon">
        <Icon />
      </span>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children && <div className="actions">{children}</div>}
    </div>
  );
}

/** It fades in late, so that a quick answer shows no flicker. */
export function Loading() {
  return (
    <div className="loading" role="progressbar" aria-label="Loading">
      <span />
      <span />
      <span />
    </div>
  );
}

/** Stands in for what has not been read: it is loading, gone, out of reach, or refused. */
export function Unread({ error }: { error: Error | null }) {
  if (!error) return <Loading />;
  const { message } = error;
  if (isRefusal(error, "notFound")) return <Empty icon={SearchX} title="This is not here" text={message} />;
  const isAway = isRefusal(error, "unavailable");
  const readAgain = () => queryClient.refetchQueries({ type: "active", predicate: ({ state }) => !!state.error });
  return (
    <Empty
      icon={isAway ? Unplug : CircleAlert}
      title={isAway ? "Waiting for Belfry" : "This cannot be shown"}
      text={message}
    >
      <Button onClick={readAgain}>Try again</Button>
    </Empty>
  );
}
