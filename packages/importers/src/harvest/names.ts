const LONGEST_SLUG = 60;

/** The text in the letters that a name may have. Letter case is kept. */
export function slug(text: string): string {
  const plain = text
    .slice(0, 10 * LONGEST_SLUG)
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\w.-]+/g, "-")
    .replace(/[.-]{2,}/g, "-")
    .replace(/^[.-]/, "");
  const cut = plain.length > LONGEST_SLUG ? plain.slice(0, LONGEST_SLUG + 1).replace(/[.-][^.-]*$/, "") : plain;
  return cut.replace(/[.-]$/, "");
}

/** An order that no locale changes, so that a file gets the same names on every machine. */
export const compare = (a: string, b: string) => Number(a > b) - Number(a < b);

/** Hands out each name once: a second wish for `backup` gets `backup-2`. */
export class Names {
  readonly #given = new Set<string>();
  readonly #wishes = new Map<string, number>();

  constructor(
    private readonly separator: string,
    private readonly isTaken: (name: string) => boolean = () => false,
  ) {}

  claim(wish: string): string {
    let count = this.#wishes.get(wish) ?? 0;
    let name: string;
    do name = ++count === 1 ? wish : `${wish}${this.separator}${count}`;
    while (this.#given.has(name) || this.isTaken(name));
    this.#wishes.set(wish, count);
    this.#given.add(name);
    return name;
  }
}
