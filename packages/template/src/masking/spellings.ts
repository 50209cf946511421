const XML_NAMES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };

/** Spellings that follow no rule: a space in a form, base64url's two letters, and line ends. */
const STAND_INS: Record<string, string[]> = { " ": ["+"], "+": ["-"], "/": ["_", "\\/"], "\n": ["\r\n"] };

const known = new Map<string, readonly string[]>();

/** No encoder touches an ASCII letter or digit. */
export function isNeverEscaped(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || (code >= 48 && code <= 57);
}

/** Whether a character can begin the spelling of another, or a wrap. */
export function mayStandIn(code: number): boolean {
  return "%&\\+-_\r\n".includes(String.fromCharCode(code));
}

/**
 * The ways in which one character may appear in a URL, JSON or XML. Encoders disagree about which characters they
 * escape, so a secret is matched a character at a time, and not as a list of whole encodings.
 */
export function spellingsOf(character: string): readonly string[] {
  let spellings = known.get(character);
  if (!spellings) {
    spellings = isNeverEscaped(character.charCodeAt(0)) ? [character] : [...new Set(escapesOf(character))];
    known.set(character, spellings);
  }
  return spellings;
}

function escapesOf(character: string): string[] {
  const codePoint = character.codePointAt(0) ?? 0;
  const bytes = [...new TextEncoder().encode(character)];
  const units = character.split("").map((unit) => unit.charCodeAt(0));
  const inHex = (upperCase: boolean) => {
    const hex = (value: number, digits: number) => {
      const text = value.toString(16).padStart(digits, "0");
      return upperCase ? text.toUpperCase() : text;
    };
    return [
      bytes.map((byte) => `%${hex(byte, 2)}`).join(""),
      units.map((unit) => `\\u${hex(unit, 4)}`).join(""),
      `&#x${hex(codePoint, 1)};`,
    ] as const;
  };
  const inJson = (text: string) => JSON.stringify(text).slice(1, -1);
  return [
    character,
    inJson(character),
    // JSON inside a JSON string, and a URL inside a URL.
    inJson(inJson(character)),
    inHex(true)[0].replaceAll("%", "%25"),
    ...inHex(true),
    ...inHex(false),
    `&#${codePoint};`,
    `&#0${codePoint};`,
    ...(character in XML_NAMES ? [`&${XML_NAMES[character]};`] : []),
    ...(STAND_INS[character] ?? []),
  ];
}
