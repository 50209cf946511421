import { LIMITS, Role } from "@belfry/model";
import type { Tables } from "@belfry/store";
import { type Identity, OidcProvider } from "./oidc-provider.ts";
import type { OidcSettings } from "./oidc-settings.ts";
import type { Records } from "./records.ts";
import { beginSession, type NewSession } from "./sessions.ts";
import { hashToken } from "./tokens.ts";
import { addUser, changeUser, removeUser } from "./users.ts";

/** No local user's name has a colon, so the two kinds never meet. */
export const SSO_PREFIX = "sso:";

/** People can often choose their name at the provider, so one that is taken gets a mark of its own. */
async function freeName({ users }: Tables, { name, subject }: Identity): Promise<string> {
  const plain = name.toLowerCase().replace(/[^\p{L}\p{N}_.@+-]+/gu, "_");
  const wanted = SSO_PREFIX + [...plain].slice(0, LIMITS.nameLength / 2).join("");
  return (await users.find("name", wanted)) ? `${wanted}~${hashToken(subject).slice(0, 12)}` : wanted;
}

/** Turns whom the provider vouches for into a user, with the highest role that one of their groups has. */
export class SingleSignOn {
  readonly provider: OidcProvider;

  constructor(
    private readonly records: Records,
    readonly settings: OidcSettings,
  ) {
    this.provider = new OidcProvider(settings, records.clock);
  }

  /** Somebody who has no role any more also loses the sessions and tokens that they had. */
  async admit(identity: Identity): Promise<NewSession | undefined> {
    const { subject, groups = [] } = identity;
    const role = Role.options.findLast((it) => this.settings.groups[it].some((group) => groups.includes(group)));
    return this.records.change("single sign-on", async (change) => {
      const known = await change.tables.users.find("subject", subject);
      if (role === undefined) {
        if (known) await removeUser(change, known);
        return undefined;
      }
      const user = known
        ? await changeUser(change, known, { role })
        : await addUser(change, { name: await freeName(change.tables, identity), role, passwordHash: null, subject });
      return beginSession(change.tables, user, change.now);
    });
  }
}
