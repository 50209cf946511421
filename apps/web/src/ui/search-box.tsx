import { Search } from "lucide-react";
import { type ComponentProps, useEffect, useRef, useState } from "react";
import { Shortcut } from "./shortcuts.tsx";

const TYPING_PAUSE_MS = 60;

interface SearchBoxProps extends Pick<ComponentProps<"input">, "onKeyDown" | "list"> {
  label: string;
  value: string;
  /** A key that moves the focus here. */
  shortcut?: string;
  onChange(value: string): void;
}

/** Reports its text once the typing pauses. */
export function SearchBox({ label, value, onChange, shortcut, ...input }: SearchBoxProps) {
  const [typed, setTyped] = useState(value);
  const reported = useRef(value);
  const timer = useRef<number>(undefined);

  useEffect(() => {
    if (value !== reported.current) setTyped(value);
    reported.current = value;
  }, [value]);
  useEffect(() => () => clearTimeout(timer.current), []);

  function type(text: string) {
    setTyped(text);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      reported.current = text;
      onChange(text);
    }, TYPING_PAUSE_MS);
  }

  return (
    <label className="search-box">
      <Search />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        spellCheck={false}
        value={typed}
        onChange={(event) => type(event.target.value)}
        {...input}
      />
      {shortcut && <Shortcut keys={shortcut} />}
    </label>
  );
}
