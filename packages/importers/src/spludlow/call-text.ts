import { MASK } from "@belfry/model";
import { namesCredential } from "@belfry/template";
import { credentialsOf } from "../harvest/credentials.ts";

const KEYWORD = /^(host|assembly|type|method|flags)[\s:]+(.*)$/is;

/** The block that a final `@` opens. */
export interface CallText {
  /** By their keywords, in lower case. */
  values: Map<string, string>;
  /** Whether it has other lines. They hold parameters, in a syntax that is not published. */
  hasOthers: boolean;
  credentials: string[];
  /** The block without its credentials. */
  shown: string;
}

export function readCallText(lines: readonly string[]): CallText {
  const values = new Map<string, string>();
  const credentials: string[] = [];
  let hasOthers = false;
  const shown = lines.map((line) => {
    if (line.startsWith("#")) return line;
    const [, keyword, value = ""] = KEYWORD.exec(line) ?? [];
    if (keyword && !values.has(keyword.toLowerCase())) {
      values.set(keyword.toLowerCase(), value);
      return line;
    }
    hasOthers = true;
    credentials.push(...credentialsOf(line));
    const name = [...line.matchAll(/\b(\w+)[\s:=]+(?=\S)/g)].find(([, word = ""]) => namesCredential(word));
    if (!name) return line;
    const valueStart = name.index + name[0].length;
    credentials.push(line.slice(valueStart));
    return line.slice(0, valueStart) + MASK;
  });
  return { values, hasOthers, credentials, shown: shown.join("\n") };
}
