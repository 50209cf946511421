import { invalidAt, quote, Role, read } from "@belfry/model";
import * as z from "zod";

export interface OidcSettings {
  issuer: URL;
  clientId: string;
  clientSecret: string | undefined;
  clientAuth: "basic" | "post";
  /** Default: chosen from what the provider offers. */
  scopes: string | undefined;
  groupsClaim: string;
  groups: Record<Role, string[]>;
  label: string;
}

/** Reads one environment variable, if it is set. */
export type ReadVariable = <T>(name: string, parse: (text: string) => T) => T | undefined;

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

function readIssuer(text: string, allowsHttp: boolean): URL {
  // Given the document's own address, the library would not check whom the document names as its issuer.
  const issuer = URL.parse(text.trim().replace(/\/\.well-known\/openid-configuration$/, ""));
  if (issuer?.protocol !== "https:" && issuer?.protocol !== "http:") {
    throw invalidAt("", `${quote(text)} is not a provider's address. Write it as https://id.example.com.`);
  }
  if (issuer.protocol === "http:" && !allowsHttp && !LOOPBACK.test(issuer.hostname)) {
    const remedy = "Use https, or set BELFRY_OIDC_ALLOW_HTTP=true on a network that you trust.";
    throw invalidAt("", `Over plain http, whoever can reach the traffic can sign in as anybody. ${remedy}`);
  }
  return issuer;
}

function readGroups(text: string): string[] {
  if (!text.trim().startsWith("[")) return text.split(",").flatMap((group) => group.trim() || []);
  try {
    return z.array(z.string().min(1)).parse(JSON.parse(text));
  } catch {
    throw invalidAt("", `${quote(text)} is not a list of groups. Write it as ops,admins or as ["ops", "admins"].`);
  }
}

export function readOidcSettings(variable: ReadVariable, allowsHttp: boolean): OidcSettings | undefined {
  const text = (name: string) => variable(`BELFRY_OIDC_${name}`, (value) => value.trim());
  const groupsOf = (role: Role) => variable(`BELFRY_OIDC_${role.toUpperCase()}_GROUPS`, readGroups) ?? [];
  const issuer = variable("BELFRY_OIDC_ISSUER", (value) => readIssuer(value, allowsHttp));
  const clientId = text("CLIENT_ID");
  const groups = { viewer: groupsOf("viewer"), operator: groupsOf("operator"), admin: groupsOf("admin") };
  const hasGroups = Role.options.some((role) => groups[role].length > 0);
  if (!issuer && !clientId && !hasGroups) return undefined;
  if (!issuer) throw invalidAt("BELFRY_OIDC_ISSUER", "Single sign-on needs it. Give the provider's address.");
  if (!clientId) throw invalidAt("BELFRY_OIDC_CLIENT_ID", "Single sign-on needs it. Give Belfry's id at the provider.");
  if (!hasGroups) {
    const remedy = "Set it, BELFRY_OIDC_OPERATOR_GROUPS or BELFRY_OIDC_VIEWER_GROUPS.";
    throw invalidAt("BELFRY_OIDC_ADMIN_GROUPS", `No group has a role, so nobody could sign in. ${remedy}`);
  }
  return {
    issuer,
    clientId,
    clientSecret: text("CLIENT_SECRET"),
    clientAuth: variable("BELFRY_OIDC_CLIENT_AUTH", (value) => read(z.enum(["basic", "post"]), value)) ?? "basic",
    scopes: text("SCOPES"),
    groupsClaim: text("GROUPS_CLAIM") ?? "groups",
    groups,
    label: text("LABEL") ?? "single sign-on",
  };
}
