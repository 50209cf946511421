import { type Channel, didYouMean, invalidAt, type Notify, quote, Refusal, Secret, secretNamedBy } from "@belfry/model";

const CREDENTIALS = { url: "URL", authValue: "AUTH", password: "PASSWORD" };

function mapCredentials(channel: Channel, change: (value: string, ownSecret: string) => string): Channel {
  const fields = Object.entries(channel).map(([key, value]) => {
    if (!Object.hasOwn(CREDENTIALS, key) || typeof value !== "string") return [key, value];
    const suffix = CREDENTIALS[key as keyof typeof CREDENTIALS];
    return [key, change(value, `CHANNEL_${channel.name.replaceAll(".", "--").slice(0, 180)}_${suffix}`)];
  });
  return Object.fromEntries(fields);
}

/** Moves a credential that is given in clear into `secrets`, and answers with what names it. */
export function sealCredential(value: string, ownSecret: string, secrets: Map<string, Secret>): string {
  if (secretNamedBy(value) !== undefined) return value;
  secrets.set(ownSecret, new Secret(value));
  return `{{ secrets.${ownSecret} }}`;
}

export function sealChannel(channel: Channel, secrets: Map<string, Secret>): Channel {
  return mapCredentials(channel, (value, ownSecret) => sealCredential(value, ownSecret, secrets));
}

export function openChannel(channel: Channel, secrets: ReadonlyMap<string, Secret>): Channel {
  return mapCredentials(channel, (value) => {
    const name = secretNamedBy(value) ?? "";
    const secret = secrets.get(name);
    if (!secret) throw new Refusal("conflict", `The channel "${channel.name}" needs the secret ${name}. Set it.`);
    return secret.reveal();
  });
}

/** `own`: only those that were made for it. */
export function secretsOfChannel(channel: Channel, own = false): string[] {
  const names: string[] = [];
  mapCredentials(channel, (value, ownSecret) => {
    const name = secretNamedBy(value);
    if (name !== undefined && (!own || name === ownSecret)) names.push(name);
    return value;
  });
  return names;
}

export function refuseUnknownChannels(rules: readonly Notify[] | undefined, channels: ReadonlyMap<string, Channel>) {
  for (const [index, { channel: name, to }] of (rules ?? []).entries()) {
    const channel = channels.get(name);
    if (!channel) {
      const remedy = didYouMean(name, channels.keys()) || " Make it first, or in the same bundle.";
      throw invalidAt(`notify[${index}].channel`, `There is no channel named ${quote(name)}.${remedy}`);
    }
    if (to && channel.type !== "smtp") throw invalidAt(`notify[${index}].to`, `"${name}" sends no mail. Remove it.`);
  }
}
