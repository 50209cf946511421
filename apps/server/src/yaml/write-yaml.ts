import type { Bundle } from "@belfry/model";

export async function writeYaml(bundle: Bundle): Promise<string> {
  const { stringify } = await import("yaml");
  return stringify(bundle, { aliasDuplicateObjects: false, lineWidth: 0 });
}
