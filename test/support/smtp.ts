import { EventEmitter, once } from "node:events";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";

interface SmtpOptions {
  /** Without one it offers no STARTTLS. */
  certificate?: { cert: string; key: string };
  /** TLS from the first byte. */
  secure?: boolean;
  /** The only one that it admits. Without one, anybody may send. */
  login?: { username: string; password: string };
}

/** Undoes the transfer encoding of a mail that has one part. */
function bodyOf(head: string, encoded: string): string {
  if (/^Content-Transfer-Encoding: base64/m.test(head)) return Buffer.from(encoded, "base64").toString();
  if (!/^Content-Transfer-Encoding: quoted-printable/m.test(head)) return encoded;
  return decodeURIComponent(encoded.replaceAll("=\r\n", "").replaceAll("%", "%25").replaceAll("=", "%"));
}

/** A real mail server on a free port, which keeps what it is sent. */
export async function startSmtp({ certificate, secure = false, login }: SmtpOptions = {}) {
  const mails: { from: string; to: string[]; isSecure: boolean; user: string; head: string; body: string }[] = [];
  const events = new EventEmitter();
  const server = new SMTPServer({
    ...certificate,
    secure,
    authOptional: !login,
    allowInsecureAuth: !certificate,
    disabledCommands: certificate ? [] : ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ username, password }, _session, done) {
      if (username === login?.username && password === login?.password) done(null, { user: username });
      else done(new Error(`Wrong password ${password}`));
    },
    async onData(stream, { envelope, secure: isSecure, user }, done) {
      const [head = "", ...rest] = (await text(stream)).split("\r\n\r\n");
      const body = bodyOf(head, rest.join("\r\n\r\n")).replaceAll("\r\n", "\n");
      mails.push({
        from: envelope.mailFrom ? envelope.mailFrom.address : "",
        to: envelope.rcptTo.map((it) => it.address),
        isSecure,
        user,
        head,
        body,
      });
      done();
      events.emit("mail");
    },
  });
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: { host: "127.0.0.1", port: (server.server.address() as AddressInfo).port },
    mails,
    async received(count: number) {
      while (mails.length < count) await once(events, "mail");
      return mails;
    },
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
