import { type Applied, faultsUnder, invalid } from "@belfry/model";
import { at, request } from "../api/request.ts";
import { useFew } from "../ui/few.tsx";
import { TextField } from "../ui/field.tsx";
import type { Typed } from "../ui/form.tsx";

const FIELDS_AT_FIRST = 10;

export const missingOf = ({ missingVars, missingSecrets }: Pick<Applied, "missingVars" | "missingSecrets">) => [
  ...missingVars.map((name) => ({ collection: "vars", name, path: `vars.${name}`, label: `Variable ${name}` })),
  ...missingSecrets.map((name) => ({ collection: "secrets", name, path: `secrets.${name}`, label: `Secret ${name}` })),
];

type Missing = ReturnType<typeof missingOf>;

/** Stores those that were typed. The others stay missing. */
export async function storeValues(missing: Missing, typed: Typed) {
  for (const { collection, name, path } of missing.filter(({ path }) => typed(path) !== "")) {
    await request("PUT", at`/${collection}/${name}`, { value: typed(path) }).catch((error) => {
      throw invalid(faultsUnder(path, error));
    });
  }
}

export function MissingValues({ missing }: { missing: Missing }) {
  const [few, more] = useFew(missing, FIELDS_AT_FIRST);
  return (
    <>
      {few.map(({ path, label }) => (
        <TextField key={path} path={path} label={label} code rows={1} />
      ))}
      {more}
    </>
  );
}
