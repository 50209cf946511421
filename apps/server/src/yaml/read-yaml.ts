import { messageOf, Refusal } from "@belfry/model";

export async function readYaml(text: string): Promise<unknown> {
  const { LineCounter, parseDocument } = await import("yaml");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, stringKeys: true, resolveKnownTags: false });
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const { line, col } = lineCounter.linePos(fault.pos[0]);
    throw new Refusal("invalid", `Line ${line}, column ${col}: ${fault.message}.`);
  }
  try {
    return document.toJS();
  } catch (error) {
    throw new Refusal("invalid", `The YAML cannot be read: ${messageOf(error)}.`);
  }
}
