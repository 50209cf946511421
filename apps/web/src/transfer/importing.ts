import { type Applied, faultsUnder, invalid } from "@belfry/model";
import { at, request } from "../api/request.ts";

const asYaml = (text: string) => new Blob([text], { type: "application/yaml" });

export const check = (text: string) => request<Applied>("POST", "/apply/check", asYaml(text));

export const missingOf = ({ missingVars, missingSecrets }: Applied) => [
  ...missingVars.map((name) => ({ collection: "vars", name, path: `vars.${name}` })),
  ...missingSecrets.map((name) => ({ collection: "secrets", name, path: `secrets.${name}` })),
];

/** The values go first, so that no job starts without them. */
export async function storeAndApply(text: string, checked: Applied, values: Record<string, string>): Promise<Applied> {
  for (const { collection, name, path } of missingOf(checked)) {
    await request("PUT", at`/${collection}/${name}`, { value: values[path] }).catch((error) => {
      throw invalid(faultsUnder(path, error));
    });
  }
  return request("POST", "/apply", asYaml(text));
}
