import {
  type Channel,
  didYouMean,
  invalidAt,
  mapCredentials,
  type Notify,
  quote,
  Refusal,
  type Secret,
  secretNamedBy,
} from "@belfry/model";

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
