type Opener = "'" | '"' | "`" | "(" | "#";

/** Follows a shell's quotes through text that is handed over piece by piece. Nothing is evaluated. */
export class ShellText {
  /** Whether a command was sent into the background. */
  hasBackground = false;
  readonly #open: Opener[] = [];
  #previous = " ";
  #isEscaped = false;

  /** The quote that is open here, if any. */
  get quote(): "'" | '"' | undefined {
    const opener = this.#open.at(-1);
    return opener === "'" || opener === '"' ? opener : undefined;
  }

  get isInComment(): boolean {
    return this.#open.at(-1) === "#";
  }

  get isUnclosed(): boolean {
    return this.#open.some((opener) => opener !== "#");
  }

  follow(text: string): this {
    for (let at = 0; at < text.length && !this.isInComment; at++) {
      const character = text.charAt(at);
      const wasEscaped = this.#isEscaped;
      this.#isEscaped = !wasEscaped && character === "\\" && this.quote !== "'";
      if (!wasEscaped) this.#read(character, text.charAt(at + 1));
      this.#previous = wasEscaped ? "\\" : character;
    }
    return this;
  }

  #read(character: string, next: string): void {
    const opener = this.#open.at(-1);
    if (character === (opener === "(" ? ")" : opener)) this.#open.pop();
    else if (opener === "'") return;
    else if (character === "`" || (character === "(" && (opener !== '"' || this.#previous === "$"))) {
      this.#open.push(character);
    } else if (opener === '"') return;
    else if (character === "'" || character === '"' || (character === "#" && /\s/.test(this.#previous))) {
      this.#open.push(character);
    } else if (character === "&" && !/[&<>|]/.test(this.#previous) && !/[&>]/.test(next)) this.hasBackground = true;
  }
}
