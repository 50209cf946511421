import { expect, onTestFinished } from "vitest";
import { startSmtp } from "../support/smtp.ts";
import { startWitness } from "../support/witness.ts";
import { commandJob, expectAccessible, faultAt, field, press, test, textOf } from "./dashboard.ts";
import { tableRow } from "./team.ts";

test("the first channel serves all jobs, and the history follows a delivery", async ({ page, belfry }) => {
  let status = 500;
  const witness = await startWitness((_, response) => response.writeHead(status).end("said the pager"));
  onTestFinished(() => witness.close());
  await page.getByRole("link", { name: "Alerts" }).click();
  await press(page, "Add the first channel");
  await field(page, "Name").fill("pager");
  await field(page, "Type").selectOption("Webhook");
  await field(page, "URL").fill("pager");
  await field(page, "Send a credential in a header").check();
  await field(page, "Its value").fill("Bearer hunter2222");
  await press(page, "Save");
  await faultAt(page, "URL").toContain("https://example.com/path");
  await expectAccessible(page);
  await field(page, "URL").fill(`${witness.url}/unguessable`);
  await press(page, "Save");
  await page.getByText("When it fails or misses a slot").waitFor();

  await press(page, "Edit pager");
  expect(await page.content()).not.toMatch(/unguessable|hunter2222/);
  await field(page, "Header").fill("X-Key");
  await press(page, "Save");
  await press(page, "Send a test to pager");
  await textOf(page.locator(".toast")).toMatch(/did not reach pager.*500.*said the pager/);
  expect(witness.calls).toMatchObject([{ path: "/unguessable", headers: { "x-key": "Bearer hunter2222" } }]);

  await belfry.api("PUT", "/api/jobs/backup", commandJob("backup", "exit 3"));
  const run = await belfry.api("POST", "/api/jobs/backup/run");
  const history = page.getByRole("list", { name: "History" });
  await textOf(history).toMatch(/Failing\s+backup to pager.*Retrying.*500.*Next attempt/s);
  await expectAccessible(page);
  status = 200;
  await press(page, "Send a test to pager");
  await textOf(page.locator(".toast")).toMatch(/test reached pager.*200/);
  await textOf(history).toContain("Sent");

  await press(page, "Delete pager");
  await press(page, "Delete");
  await textOf(page.getByRole("dialog")).toContain("used by the default for all jobs");
  await press(page, "Cancel");
  await history.getByRole("link", { name: "backup" }).click();
  await page.waitForURL(`**/runs/${run.id}`);
});

test("mail and Slack channels, the default rules, and snoozes", async ({ page, belfry }) => {
  const login = { username: "belfry", password: "mail password" };
  const [smtp, slack] = await Promise.all([startSmtp({ login }), startWitness()]);
  onTestFinished(async () => void (await Promise.all([smtp.close(), slack.close()])));
  await page.goto("/alerts");
  await press(page, "New channel");
  await field(page, "Type").selectOption("Mail");
  await field(page, "Encryption").selectOption("None");
  await field(page, "The server needs a sign-in").check();
  await field(page, "Use it for all jobs").uncheck();
  const texts = {
    Name: "mail",
    From: "belfry@example.com",
    To: "ops@example.com, dev@example.com",
    Server: smtp.address.host,
    Port: String(smtp.address.port),
    "User name": login.username,
    Password: login.password,
  };
  for (const [label, text] of Object.entries(texts)) await field(page, label).fill(text);
  await expectAccessible(page);
  await press(page, "Save");
  await press(page, "Send a test to mail");
  expect(await smtp.received(1)).toMatchObject([{ user: "belfry", to: ["ops@example.com", "dev@example.com"] }]);

  await press(page, "New channel");
  await field(page, "Name").fill("chat");
  await field(page, "URL").fill(slack.url);
  await press(page, "Save");
  await textOf(tableRow(page, "chat")).toContain("Slack");
  await press(page, "Send a test to chat");
  expect(JSON.parse((await slack.waitForCalls(1))[0].body).text).toContain("works");
  expect((await belfry.api("GET", "/api/settings")).notify).toEqual([]);

  await press(page, "Edit the rules");
  await press(page, "Add a rule");
  await field(page, "Channel").selectOption("mail");
  await field(page, "Recipients").fill("boss@example.com");
  await field(page, "No success for").fill("a day");
  await press(page, "Save");
  await faultAt(page, "No success for").toContain("a day");
  await expectAccessible(page);
  await field(page, "No success for").fill("26h");
  await field(page, "Channel").selectOption("chat");
  await press(page, "Save");
  await faultAt(page, "Recipients").toContain("sends no mail");
  await field(page, "Channel").selectOption("mail");
  await press(page, "Save");
  await page.getByText("has not succeeded for 26h, to boss@example.com").waitFor();

  await press(page, "Snooze all…");
  await press(page, "Snooze");
  await textOf(page.getByRole("list", { name: "Snoozes" })).toContain("All alerts until");
  await press(page, "End the snooze");
  await page.getByText("Nothing is snoozed.").waitFor();
});
