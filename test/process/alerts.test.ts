import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createCertificate, startTarget } from "../../packages/actions/test/servers.ts";
import { startBelfry } from "../support/belfry-process.ts";
import { startCluster } from "../support/cluster.ts";
import { startSmtp } from "../support/smtp.ts";

const job = (run: string, notify: object[]) => ({ action: { type: "command", run }, notify });

test("mail goes out signed in and encrypted, and what a job prints stays text", async () => {
  const certificate = createCertificate();
  const login = { username: "acc", password: "a-long-password" };
  const [starttls, tls] = [
    await startSmtp({ certificate, login }),
    await startSmtp({ certificate, login, secure: true }),
  ];
  const folder = mkdtempSync(join(tmpdir(), "belfry-mail-"));
  writeFileSync(join(folder, "ca.pem"), certificate.cert);
  const belfry = await startBelfry({ env: { NODE_EXTRA_CA_CERTS: join(folder, "ca.pem") } });
  onTestFinished(async () => {
    await Promise.all([belfry.dispose(), starttls.close(), tls.close()]);
    rmSync(folder, { recursive: true });
  });
  const mail = { type: "smtp", ...login, from: "belfry@example.com", to: ["ops@example.com"] };
  await belfry.api("PUT", "/api/channels/mail", { ...mail, ...starttls.address });
  await belfry.api("PUT", "/api/channels/cron", { ...mail, ...tls.address, security: "tls" });
  await belfry.api("PATCH", "/api/settings", { instanceName: "Main\r\nBcc: other@example.com" });
  const printed = "Bcc: other@example.com\n.\n<b>größer</b>";
  const notify = [{ channel: "mail" }, { channel: "cron", on: ["output"], to: ["dev@example.com"] }];
  await belfry.api("PUT", "/api/jobs/report", job(`echo '${printed}'; exit 3`, notify));
  const { id } = await belfry.api("POST", "/api/jobs/report/run");

  const [[failure], [output]] = [await starttls.received(1), await tls.received(1)];
  expect(failure).toMatchObject({ from: "belfry@example.com", to: ["ops@example.com"], isSecure: true, user: "acc" });
  expect(output).toMatchObject({ to: ["dev@example.com"], isSecure: true, user: "acc" });
  expect(failure.head).toMatch(/^Subject: .* report is failing\r$/m);
  for (const { head, body } of [failure, output]) {
    expect(head).toMatch(/^Content-Type: text\/plain/m);
    expect(head).not.toMatch(/^Bcc/m);
    expect(body.split(printed), body).toHaveLength(2);
    expect(body).toContain(`${belfry.url}/runs/${id}`);
  }
});

/** Fails a job, and answers once its alert has reached a receiver that leaves the first call unanswered. */
async function failUnanswered(belfry) {
  const target = await startTarget((_request, response) => target.calls.length > 1 && response.end());
  await belfry.api("PUT", "/api/channels/ops", { type: "webhook", url: target.url });
  await belfry.api("PUT", "/api/jobs/backup", job("exit 1", [{ channel: "ops" }]));
  await belfry.api("POST", "/api/jobs/backup/run");
  await target.called(1);
  return target;
}

test("an alert outlives a SIGKILL, during its delivery and before it", async () => {
  const belfry = await startBelfry();
  onTestFinished(() => belfry.dispose());
  const target = await failUnanswered(belfry);
  await belfry.api("PUT", "/api/jobs/second", job("exit 1", [{ channel: "ops" }]));
  await belfry.run(["run", "second", "--follow"]);
  await belfry.restart("SIGKILL");
  await target.called(3);
  const [first, repeat, second] = target.calls.map(({ body }) => JSON.parse(body));
  expect(repeat).toEqual(first);
  expect([first.title, second.title]).toEqual(["backup is failing", "second is failing"]);
});

test("the next primary sends what the last could not, and tells of its loss", async () => {
  const cluster = await startCluster(["a", "b"]);
  onTestFinished(() => cluster.dispose());
  const primary = (await cluster.roster()).find((node) => node.primary).name;
  const other = cluster.node(primary === "a" ? "b" : "a");
  const target = await failUnanswered(other);
  await other.api("PATCH", "/api/settings", { notify: [{ channel: "ops" }] });
  await cluster.node(primary).kill();
  await target.called(3);
  const [first, repeat, loss] = target.calls.map(({ body }) => JSON.parse(body));
  expect(repeat).toEqual(first);
  expect(loss.title).toBe(`The node ${primary} was lost`);
});
