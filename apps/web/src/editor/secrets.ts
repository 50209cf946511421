import { queryClient } from "../api/query-client.ts";
import { reads } from "../api/reads.ts";
import { at, request } from "../api/request.ts";

const LONGEST_NAME = 50;

export const secretTemplate = (name: string) => `{{ secrets.${name} }}`;

/** `X_API_KEY` for X-Api-Key, and `APP_SECRET` for appSecret. */
export const secretNameFor = (topic: string) =>
  topic
    .replace(/(?<=[a-z])(?=[A-Z])|\W+/g, "_")
    .toUpperCase()
    .slice(0, LONGEST_NAME);

/** Read afresh, since storing a secret under one of them would overwrite it. */
export async function secretNames() {
  const secrets = await queryClient.fetchQuery({ ...reads.secrets, staleTime: 0 });
  return new Set(secrets.map(({ name }) => name));
}

export const storeSecret = (name: string, value: string) => request("PUT", at`/secrets/${name}`, { value });
