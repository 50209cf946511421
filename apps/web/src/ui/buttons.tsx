import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { useMay } from "./may.ts";
import { Shortcut } from "./shortcuts.tsx";

interface ButtonProps extends ComponentProps<"button"> {
  icon?: LucideIcon;
  look?: "primary" | "danger" | "quiet";
  /** A key that presses the button, and is printed on it. */
  shortcut?: string;
}

export function Button({ icon: Icon, look, shortcut, className = "", children, ...button }: ButtonProps) {
  return (
    <button type="button" className={`button ${look ?? ""} ${className}`} {...button}>
      {Icon && <Icon />}
      {children}
      {shortcut && <Shortcut keys={shortcut} />}
    </button>
  );
}

export function IconButton({ label, ...button }: ButtonProps & { icon: LucideIcon; label: string }) {
  return <Button look="quiet" className="square" aria-label={label} title={label} {...button} />;
}

/** On while the thing is active, off while it is paused. */
export function PauseSwitch({
  name,
  paused,
  onChange,
}: {
  name: string;
  paused: boolean;
  onChange(paused: boolean): void;
}) {
  const mayPause = useMay("operator");
  return (
    <button
      type="button"
      role="switch"
      className="switch"
      aria-checked={!paused}
      disabled={!mayPause}
      aria-label={`${name} is active`}
      title={mayPause ? (paused ? "Resume" : "Pause") : undefined}
      onClick={() => onChange(!paused)}
    />
  );
}
