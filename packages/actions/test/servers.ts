import { generateKeyPairSync, sign, X509Certificate } from "node:crypto";
import { EventEmitter, once } from "node:events";
import http from "node:http";
import https from "node:https";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export async function listen(server) {
  const sockets = new Set();
  server.on("connection", (socket) => sockets.add(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = async () => {
    for (const socket of sockets) socket.destroy();
    await new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(close);
  return { host: `127.0.0.1:${server.address().port}`, sockets, close };
}

/** A server that records what it is sent. With a certificate, it speaks TLS. */
export async function startTarget(answer = (_request, response) => response.end(), certificate = undefined) {
  const calls = [];
  const events = new EventEmitter();
  const handle = async (request, response) => {
    calls.push({ method: request.method, url: request.url, headers: request.headers, body: await text(request) });
    answer(request, response);
    events.emit("call");
  };
  const listening = await listen(certificate ? https.createServer(certificate, handle) : http.createServer(handle));
  async function called(count) {
    while (calls.length < count) await once(events, "call");
  }
  return { ...listening, url: `${certificate ? "https" : "http"}://${listening.host}`, calls, called };
}

export const answering = (status, headers, body) => (_request, response) =>
  response.writeHead(status, headers).end(body);

/** A forward proxy that passes calls on to this machine only. */
export async function startProxy(requiredLogin = undefined) {
  const seen = [];
  const admits = (request) => {
    seen.push(`${request.method} ${request.url}`);
    return !requiredLogin || request.headers["proxy-authorization"] === `Basic ${btoa(requiredLogin)}`;
  };
  const server = http.createServer((request, response) => {
    if (!admits(request)) return response.writeHead(407).end("Sign in");
    const { port, pathname } = new URL(request.url);
    const options = { host: "127.0.0.1", port, path: pathname, method: request.method, headers: request.headers };
    const onward = http.request(options, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  });
  server.on("connect", (request, socket) => {
    if (!admits(request)) return socket.end("HTTP/1.1 407 Sign in\r\n\r\n");
    const onward = connect(request.url.split(":")[1], "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    socket.on("error", () => onward.destroy());
    onward.on("error", () => socket.destroy());
    socket.pipe(onward).pipe(socket);
  });
  return { ...(await listen(server)), seen };
}

/** A self-signed certificate for an IPv4 address, in DER by hand, so that tests need neither openssl nor a stored key. */
export function createCertificate({ address = [127, 0, 0, 1], until = "99991231235959Z" } = {}) {
  const der = (tag, ...parts) => {
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    const { length } = body;
    return Buffer.from([
      tag,
      ...(length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length]),
      ...body,
    ]);
  };
  const sequence = (...parts) => der(0x30, ...parts);
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const ed25519 = sequence(der(6, [43, 101, 112]));
  const name = sequence(der(0x31, sequence(der(6, [85, 4, 3]), der(12, "Test"))));
  const validity = sequence(der(23, "000101000000Z"), der(24, until));
  const altName = der(0xa3, sequence(sequence(der(6, [85, 29, 17]), der(4, sequence(der(0x87, address))))));
  const key = publicKey.export({ type: "spki", format: "der" });
  const signed = sequence(der(0xa0, der(2, [2])), der(2, [1]), ed25519, name, validity, name, key, altName);
  const cert = new X509Certificate(sequence(signed, ed25519, der(3, [0], sign(null, signed, privateKey))));
  return { cert: cert.toString(), key: privateKey.export({ type: "pkcs8", format: "pem" }) };
}
