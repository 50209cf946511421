import type { Role } from "@belfry/model";
import { useState } from "react";
import { SelectField } from "../ui/field.tsx";
import { ROLES } from "./roles.ts";

const OPTIONS = Object.fromEntries(Object.entries(ROLES).map(([role, { word }]) => [role, word]));

export function RoleField({ initial = "viewer" }: { initial?: Role }) {
  const [role, setRole] = useState(initial);
  return (
    <SelectField
      path="role"
      label="Role"
      hint={ROLES[role].about}
      options={OPTIONS}
      value={role}
      onChange={({ target }) => setRole(target.value as Role)}
    />
  );
}
