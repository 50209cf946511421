import { Socket } from "node:net";
import { type AlertMessage, type Channel, messageOf } from "@belfry/model";
import { headlineOf, reasonBesideLog, restOf } from "../../sending/wording.ts";
import type { Reply } from "../reply.ts";

type Smtp = Extract<Channel, { type: "smtp" }>;

const PORTS = { starttls: 587, tls: 465, none: 25 };

function bodyOf(message: AlertMessage): string {
  const alerts = message.alerts.map((alert) => {
    const lines = [`${headlineOf(alert)} (${alert.at})`, reasonBesideLog(alert), alert.url];
    return (alert.log.length > 0 ? [...lines, "", ...alert.log] : lines).join("\n");
  });
  const rest = restOf(message);
  return `${[...alerts, ...(rest ? [`${rest} ${message.url}`] : [])].join("\n\n")}\n`;
}

/** As an object, so that it is not parsed as a list or a group. */
const mailbox = (address: string) => ({ name: "", address });

/** Plain text only, so a job's words can be neither markup nor a header. */
export async function sendMail(channel: Smtp, message: AlertMessage, signal: AbortSignal): Promise<Reply> {
  const { host, username, password, from, to } = channel;
  const { security = channel.port === PORTS.tls ? "tls" : "starttls", port = PORTS[security] } = channel;
  const { createTransport } = await import("nodemailer");
  // Its own, since nodemailer offers no other way to give up on a server that keeps it waiting.
  const socket = new Socket({ signal }).on("error", () => {});
  const transport = createTransport({
    host,
    port,
    socket,
    secure: security === "tls",
    requireTLS: security === "starttls",
    ignoreTLS: security === "none",
    auth: username === undefined ? undefined : { user: username, pass: password },
  });
  try {
    const { response, rejected } = await transport.sendMail({
      from: mailbox(from),
      to: to.map(mailbox),
      subject: `[${message.instance}] ${message.title}`,
      text: bodyOf(message),
      messageId: `<${message.id}@${from.split("@")[1] ?? "belfry.invalid"}>`,
      headers: { "Auto-Submitted": "auto-generated" },
    });
    return {
      verdict: "delivered",
      answer: rejected?.length ? `Refused for ${rejected.join(", ")}. ${response}` : `${response}`,
    };
  } catch (error) {
    const { code, responseCode = 0 }: { code?: string; responseCode?: number } = Object(error);
    return { verdict: code === "EMESSAGE" && responseCode >= 500 ? "rejected" : "failed", answer: messageOf(error) };
  } finally {
    socket.destroy();
  }
}
