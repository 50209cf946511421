import { Secret } from "@belfry/model";

export function scopeWith({ vars = {}, secrets = {}, params = {}, timezone = "UTC", run = {} } = {}) {
  return {
    timezone,
    vars,
    secrets: new Map(Object.entries(secrets).map(([name, value]) => [name, new Secret(value)])),
    params,
    run: {
      id: "run-1",
      job: "demo",
      slot: "2027-01-31T07:00:00.000Z",
      trigger: "schedule",
      attempt: 1,
      node: "main",
      ...run,
    },
  };
}
