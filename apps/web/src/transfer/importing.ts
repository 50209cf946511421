import { type Applied, type Bundle, faultsUnder, invalid } from "@belfry/model";
import { parse } from "yaml";
import { queryClient } from "../api/query-client.ts";
import { reads } from "../api/reads.ts";
import { at, request } from "../api/request.ts";

export interface Checked extends Applied {
  /** What else the file holds, in words: that which is not here yet, and that which it would be written over. */
  others: { added: string[]; replaced: string[] };
}

const asYaml = (text: string) => new Blob([text], { type: "application/yaml" });

/** The server's answer names only jobs. It has accepted the file, so the file is a bundle. */
async function othersIn(text: string): Promise<Checked["others"]> {
  const { vars = {}, queues = [], calendars = [], settings = {} }: Partial<Bundle> = parse(text, { merge: true });
  const here = {
    variables: await queryClient.fetchQuery(reads.variables),
    queues: await queryClient.fetchQuery(reads.queues),
    calendars: await queryClient.fetchQuery(reads.calendars),
    settings: new Map(Object.entries(await queryClient.fetchQuery(reads.settings))),
  };
  const others: Checked["others"] = { added: [], replaced: [] };
  const note = (words: string, isHere: boolean) => others[isHere ? "replaced" : "added"].push(words);
  for (const [name, value] of Object.entries(vars)) {
    const stored = here.variables.find((variable) => variable.name === name);
    if (value !== null && value !== stored?.value) note(`variable ${name}`, !!stored);
  }
  for (const { name } of queues)
    note(
      `queue ${name}`,
      here.queues.some((queue) => queue.name === name),
    );
  for (const { name } of calendars)
    note(
      `calendar ${name}`,
      here.calendars.some((calendar) => calendar.name === name),
    );
  for (const [name, value] of Object.entries(settings))
    if (value !== here.settings.get(name)) note(`setting ${name}`, true);
  return others;
}

export async function check(text: string): Promise<Checked> {
  const applied = await request<Applied>("POST", "/apply/check", asYaml(text));
  return { ...applied, others: await othersIn(text) };
}

export const missingOf = ({ missingVars, missingSecrets }: Applied) => [
  ...missingVars.map((name) => ({ collection: "vars", name, path: `vars.${name}` })),
  ...missingSecrets.map((name) => ({ collection: "secrets", name, path: `secrets.${name}` })),
];

/** The values go first, so that no job starts without them. */
export async function storeAndApply(text: string, checked: Checked, values: Record<string, string>): Promise<Applied> {
  for (const { collection, name, path } of missingOf(checked)) {
    await request("PUT", at`/${collection}/${name}`, { value: values[path] }).catch((error) => {
      throw invalid(faultsUnder(path, error));
    });
  }
  return request("POST", "/apply", asYaml(text));
}
