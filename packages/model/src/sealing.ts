import type { Bundle } from "./bundle.ts";
import { type Channel, secretNamedBy } from "./channel.ts";
import { Secret } from "./secret.ts";

const CREDENTIALS = { url: "URL", authValue: "AUTH", password: "PASSWORD" };

/** `ownSecret` is the name that the credential gets if it is given in clear. */
export function mapCredentials(channel: Channel, change: (value: string, ownSecret: string) => string): Channel {
  const fields = Object.entries(channel).map(([key, value]) => {
    if (!Object.hasOwn(CREDENTIALS, key) || typeof value !== "string") return [key, value];
    const suffix = CREDENTIALS[key as keyof typeof CREDENTIALS];
    return [key, change(value, `CHANNEL_${channel.name.replaceAll(".", "--").slice(0, 180)}_${suffix}`)];
  });
  return Object.fromEntries(fields);
}

/** Moves the credentials that channels and settings hold in clear into `secrets`, and names those in their place. */
export function sealBundle<Given extends Partial<Bundle>>(bundle: Given, secrets: Map<string, Secret>): Given {
  function seal(value: string, ownSecret: string): string {
    if (secretNamedBy(value) !== undefined) return value;
    secrets.set(ownSecret, new Secret(value));
    return `{{ secrets.${ownSecret} }}`;
  }
  const { channels, settings } = bundle;
  return {
    ...bundle,
    ...(settings?.pingUrl && { settings: { ...settings, pingUrl: seal(settings.pingUrl, "PING_URL") } }),
    ...(channels && { channels: channels.map((channel) => mapCredentials(channel, seal)) }),
  };
}
