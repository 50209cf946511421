import Anser from "anser";
import type { CSSProperties } from "react";

const ESCAPE = "\u001b";
const PLAIN = `${ESCAPE}[0m`;
const STYLE_CODE = new RegExp(`${ESCAPE}\\[[\\d;]{0,64}m`, "g");
const RESETS = /^.\[0*[;m]/;
const CODES_CARRIED = 8;

/** The style codes that are in force at the end of a line which began with `before`. */
export function stylesAfter(before: string, text: string): string {
  const lastEscape = text.lastIndexOf(ESCAPE);
  if (lastEscape < 0) return before;
  // Most coloured lines leave nothing switched on.
  if (text.startsWith(PLAIN, lastEscape)) return "";
  const codes = (before + text).match(STYLE_CODE) ?? [];
  const lastReset = codes.findLastIndex((code) => RESETS.test(code));
  return codes.slice(Math.max(lastReset, codes.length - CODES_CARRIED, 0)).join("");
}

export const withoutStyles = (text: string) => (text.includes(ESCAPE) ? Anser.ansiToText(text) : text);

export interface StyledText {
  text: string;
  className: string;
  style: CSSProperties;
}

/** The sixteen named colours come from the theme, so that they can be read in light and in dark. */
function colour(name: string | null, exact: string | null): string | undefined {
  if (!name) return undefined;
  return /palette|truecolor/.test(name) ? `rgb(${exact})` : `var(--${name.replace("bright-", "")})`;
}

export function styledTexts(line: string): StyledText[] {
  const exact = Anser.ansiToJson(line, { remove_empty: true });
  return Anser.ansiToJson(line, { remove_empty: true, use_classes: true }).map((part, index) => {
    const background = colour(part.bg, exact[index]?.bg ?? null);
    const ink = colour(part.fg, exact[index]?.fg ?? null);
    return {
      text: part.content,
      className: part.decorations.map((decoration) => `ansi-${decoration}`).join(" "),
      // A tint, since text in a theme's colours cannot be read on a solid block of them.
      style: background ? { background: `color-mix(in srgb, ${background} 28%, transparent)` } : { color: ink },
    };
  });
}
