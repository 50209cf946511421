import { type Channel, within } from "@belfry/model";
import { useState } from "react";
import { CheckField, type FieldProps, SelectField, TextField } from "../ui/field.tsx";
import type { Typed } from "../ui/form.tsx";
import { readList, readNumber } from "../ui/typed-values.ts";

export const CHANNEL_TYPES: Record<Channel["type"], string> = { slack: "Slack", smtp: "Mail", webhook: "Webhook" };

const ABOUT: Record<Channel["type"], string> = {
  slack: "An incoming webhook of Slack, or of a service that takes Slack's format.",
  smtp: "Plain-text mail through an SMTP server.",
  webhook: "Each message is posted as JSON.",
};

const SECURITIES = {
  "": "STARTTLS, or TLS on port 465",
  starttls: "STARTTLS",
  tls: "TLS",
  none: "None",
};

type Of<Type extends Channel["type"]> = Extract<Channel, { type: Type }>;

/** Any field of any type of channel. */
type Stored = Partial<Omit<Of<"webhook">, "type"> & Omit<Of<"smtp">, "type">>;

/** It starts empty. `stored` only names the secret that holds the present value. */
function CredentialField({ stored, type, ...field }: FieldProps & { stored: string | undefined; type?: "password" }) {
  return (
    <TextField
      {...field}
      type={type}
      autoComplete={type ? "new-password" : "off"}
      placeholder={stored && "Unchanged"}
      hint={stored ? `Kept as ${stored}.` : "Stored as a secret, and never shown again. Or write {{ secrets.NAME }}."}
      required={!stored}
    />
  );
}

function HeaderFields({ authHeader, authValue }: Stored) {
  const [isOn, setOn] = useState(authValue !== undefined);
  return (
    <>
      <CheckField path="signsIn" label="Send a credential in a header" checked={isOn} onChange={() => setOn(!isOn)} />
      {isOn && <TextField path="authHeader" label="Header" placeholder="Authorization" defaultValue={authHeader} />}
      {isOn && <CredentialField path="authValue" label="Its value" type="password" stored={authValue} />}
    </>
  );
}

function MailFields({ host, port, security, username, password, from, to }: Stored) {
  const [isOn, setOn] = useState(username !== undefined);
  return (
    <>
      <div className="side-by-side">
        <TextField path="from" label="From" placeholder="belfry@example.com" defaultValue={from} required />
        <TextField path="to" label="To" hint="With commas between them." defaultValue={to?.join(", ")} required />
        <TextField path="host" label="Server" placeholder="smtp.example.com" defaultValue={host} required />
        <TextField path="port" label="Port" placeholder="The usual one" inputMode="numeric" defaultValue={port} />
      </div>
      <SelectField path="security" label="Encryption" options={SECURITIES} defaultValue={security} />
      <CheckField path="signsIn" label="The server needs a sign-in" checked={isOn} onChange={() => setOn(!isOn)} />
      {isOn && <TextField path="username" label="User name" defaultValue={username} required />}
      {isOn && <CredentialField path="password" label="Password" type="password" stored={password} />}
    </>
  );
}

export function ChannelFields({ channel }: { channel: Channel | undefined }) {
  const [type, setType] = useState(channel?.type ?? "slack");
  const stored: Stored = channel ?? {};
  return (
    <>
      <SelectField
        path="type"
        label="Type"
        hint={ABOUT[type]}
        options={CHANNEL_TYPES}
        value={type}
        onChange={({ target }) => setType(target.value as Channel["type"])}
      />
      {type === "smtp" ? <MailFields {...stored} /> : <CredentialField path="url" label="URL" stored={stored.url} />}
      {type === "webhook" && <HeaderFields {...stored} />}
    </>
  );
}

/** The channel that the fields stand for. A credential that is left empty stays. */
export function readChannel(typed: Typed, stored: Stored = {}): object {
  const type = typed("type");
  const text = (path: string) => typed(path).trim() || undefined;
  const signIn = (fields: Stored) => (typed("signsIn") ? fields : {});
  if (type !== "smtp") {
    const header = signIn({ authHeader: text("authHeader"), authValue: text("authValue") ?? stored.authValue });
    return { type, url: text("url") ?? stored.url, ...header };
  }
  return {
    type,
    host: text("host"),
    port: within("port", () => readNumber(typed("port"))),
    security: text("security"),
    ...signIn({ username: text("username"), password: typed("password") || stored.password }),
    from: text("from"),
    to: readList(typed("to")),
  };
}
