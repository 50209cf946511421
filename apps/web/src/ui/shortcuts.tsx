import { useEffect, useEffectEvent, useRef } from "react";

/** Answers false to leave the key to whoever asked for it before. */
type Action = () => unknown;

const MOD = navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl ";

/** The latest comes first, so that an inspector's key wins over that of the list beside it. */
let bindings: { keys: string; action: Action }[] = [];

const TAKES_TEXT = "input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]";

addEventListener("keydown", (event) => {
  const hasMod = event.ctrlKey || event.metaKey;
  if (event.altKey || event.defaultPrevented || document.querySelector("dialog[open]")) return;
  if (!hasMod && event.target instanceof Element && event.target.matches(TAKES_TEXT)) return;
  // A held key may move through a list, but must not press a button again and again.
  if (event.repeat && !["j", "k"].includes(event.key)) return;
  const pressed = hasMod ? `mod+${event.key}` : event.key;
  if (bindings.some(({ keys, action }) => keys === pressed && action() !== false)) event.preventDefault();
});

/** `keys` is a key such as "n", or "mod+k" for Ctrl or ⌘. A plain key rests while text is typed; all rest under a dialog. */
export function useShortcut(keys: string, action: Action) {
  const act = useEffectEvent(action);
  useEffect(() => {
    const binding = { keys, action: () => act() };
    bindings = [binding, ...bindings];
    return () => {
      bindings = bindings.filter((other) => other !== binding);
    };
  }, [keys]);
}

/** Inside a button, link or label: prints the key there, and has the key click it. */
export function Shortcut({ keys }: { keys: string }) {
  const printed = useRef<HTMLElement>(null);
  useShortcut(keys, () => {
    const control = printed.current?.closest<HTMLElement>("a, button, label");
    return control?.checkVisibility({ visibilityProperty: true }) ? control.click() : false;
  });
  const shown = keys.replace(/(?<=^|\+)\w$/, (letter) => letter.toUpperCase()).replace("mod+", MOD);
  // Drawn by the style sheet, so that it is no part of the control's text.
  return <kbd ref={printed} className="key" data-keys={shown} aria-hidden />;
}
