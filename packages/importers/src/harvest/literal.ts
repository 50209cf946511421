/** A brace at the very end would open a tag together with an insertion that follows. */
const LOOKS_LIKE_TEMPLATE = /\{[{%]|\{$/;

/** A template that renders as exactly this text. */
export function literal(text: string): string {
  const start = text.search(LOOKS_LIKE_TEMPLATE);
  if (start < 0) return text;
  const end = Math.max(text.lastIndexOf("}"), text.lastIndexOf("{"), text.lastIndexOf("%")) + 1;
  const kept = text.slice(start, end).replaceAll("endraw", "end{% endraw %}{% raw %}raw");
  return `${text.slice(0, start)}{% raw %}${kept}{% endraw %}${text.slice(end)}`;
}
