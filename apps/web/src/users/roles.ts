import type { Role } from "@belfry/model";

export const ROLES: Record<Role, { word: string; about: string }> = {
  viewer: { word: "Viewer", about: "Reads jobs, runs and logs, and changes nothing." },
  operator: { word: "Operator", about: "Reads, and runs, cancels, pauses and approves. Cannot change a job." },
  admin: { word: "Admin", about: "Does everything, and so can run any command and reach every secret." },
};
