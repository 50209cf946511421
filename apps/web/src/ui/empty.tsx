import { CircleAlert, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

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

/** Stands in for what has not been read: blank while the read is under way, else why it failed. */
export function Unread({ error }: { error: Error | null }) {
  if (!error) return <div className="empty" aria-busy />;
  return <Empty icon={CircleAlert} title="This cannot be shown" text={error.message} />;
}
