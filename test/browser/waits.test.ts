import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished } from "vitest";
import { endOfRun } from "../support/runs.ts";
import { commandJob, faultAt, field, inspector, logLines, press, soon, test, textOf } from "./dashboard.ts";

test("an approval is found, rejected, resumed and approved, and says by whom", async ({ page, belfry }) => {
  await belfry.api("POST", "/api/apply", {
    jobs: [
      commandJob("count"),
      {
        name: "ask",
        after: [{ job: "count" }],
        action: { type: "approval", message: "Send what {{ upstream.job }} found?" },
      },
    ],
  });
  const first = await belfry.api("POST", "/api/jobs/count/run");
  await page.getByRole("navigation").getByRole("img", { name: "1 waiting for approval" }).waitFor();
  await page.getByRole("region", { name: "Pending approvals" }).getByRole("link").click();
  await textOf(inspector(page)).toContain("Send what count found?");
  const hrefOf = (name: string) => inspector(page).getByRole("link", { name }).first().getAttribute("href");
  expect(await hrefOf("count")).toBe(`/runs/${first.id}`);
  expect(await hrefOf("Show the flow")).toBe(`/flows/ask?run=${first.id}`);

  await field(page, "Your name").fill("Accounts");
  await field(page, "Comment").fill("Not yet");
  await field(page, "Comment").press("Enter");
  await press(page, "Reject");
  await textOf(inspector(page)).toMatch(/Rejected by Accounts .*: Not yet/);

  await page.reload();
  await press(page, "Resume");
  expect(await field(page, "Your name").inputValue()).toBe("Accounts");
  await press(page, "Approve");
  await textOf(inspector(page).locator(".callout.good")).toContain("Approved by Accounts");
  await soon(() => page.getByRole("region", { name: "Pending approvals" }).count()).toBe(0);
  expect((await belfry.api("GET", "/api/runs?job=ask")).items).toMatchObject([
    { status: "succeeded", flowId: first.id },
    { status: "failed", flowId: first.id },
  ]);
});

test("a hook and a link are made in the editor, and the hook's URL starts the job", async ({ page, belfry }) => {
  await belfry.api("PUT", "/api/jobs/build", commandJob("build"));
  await belfry.api("PUT", "/api/secrets/HOOK_SHOP_DEPLOY", { value: "another job's token" });
  await page.goto("/jobs/new");
  await field(page, "Name").fill("shop.deploy");
  await field(page, "Run a command").check();
  await field(page, "Script").fill("echo deployed");
  await field(page, "A request to a URL starts it").check();
  await press(page, "Create job");
  await faultAt(page, "Hook token").toContain("No hook is open to all");

  await press(page, "Make a token");
  const url = await page.getByRole("region", { name: "URL with the token" }).locator("pre").innerText();
  expect(await field(page, "Hook token").inputValue()).toBe("{{ secrets.HOOK_SHOP_DEPLOY_2 }}");
  expect(await field(page, "Hook token").getAttribute("aria-invalid")).toBe("false");
  await press(page, "Start after another job");
  await field(page, "After job").fill("biuld");
  await field(page, "Outcome").selectOption("fails");
  await field(page, "Only if").fill("upstream.exitCode == 3");
  await press(page, "Create job");
  await faultAt(page, "After job").toContain('no job named "biuld"');
  await field(page, "After job").fill("build");
  await press(page, "Create job");

  await textOf(inspector(page)).toContain("build fails, if upstream.exitCode == 3");
  expect(await page.content()).not.toContain(new URL(url).searchParams.get("token"));
  expect((await fetch(`${url}0`, { method: "POST" })).ok).toBe(false);
  const { id } = await (await fetch(url, { method: "POST" })).json();
  expect(await endOfRun(belfry, id)).toMatchObject({ status: "succeeded", trigger: "hook" });

  await press(page, "Rename");
  await field(page, "New name").fill("build");
  await press(page.getByRole("dialog"), "Rename");
  await faultAt(page, "New name").toContain("already exists");
});

test("a heartbeat's ping URL is built on the public URL while one is set", async ({ page, belfry }) => {
  async function setPublicUrl(url: string) {
    await page.goto("/settings");
    await field(page, "Public URL").fill(url);
    await press(page, "Save");
    await page.getByText("The settings are saved.").waitFor();
  }
  await setPublicUrl("https://belfry.example.com/");
  await page.goto("/jobs/new");
  await field(page, "Name").fill("nas");
  await field(page, "Expect a ping").check();
  await field(page, "Grace time").fill("45m");
  await field(page, "Schedule").fill("0 2 * * *");
  await press(page, "Make a token");
  await page.getByRole("region", { name: "URL with the token" }).waitFor();
  await press(page, "Create job");
  await textOf(inspector(page)).toContain("within 45m");
  await textOf(inspector(page)).toContain("https://belfry.example.com/hooks/nas");

  await setPublicUrl("");
  await page.goto("/?job=nas");
  await textOf(inspector(page)).toContain(`${belfry.url}/hooks/nas`);
});

test("a run that waits for its callback shows its progress, and ends with the call", async ({ page }) => {
  const service = createServer((_request, response) => response.writeHead(202).end());
  await once(service.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void service.close());
  const asked = once(service, "request");

  await page.goto("/jobs/new");
  await field(page, "Name").fill("archive");
  await field(page, "URL").fill(`http://127.0.0.1:${service.address().port}/`);
  await press(page, "Add a header");
  await field(page, "Headers: Name 1").fill("reply-to");
  await field(page, "Headers: Value 1").fill("{{ run.callbackUrl }}");
  await field(page, "Wait for a callback").check();
  await press(page, "Create job");
  await press(inspector(page), "Run now");
  const wait = page.getByRole("region", { name: "Wait" });
  await textOf(wait).toContain("Waiting for its callback until");

  const callbackUrl = (await asked)[0].headers["reply-to"];
  await fetch(`${callbackUrl}/progress`, {
    method: "POST",
    body: new URLSearchParams({ percent: "40", message: "Packing" }),
  });
  await fetch(`${callbackUrl}/log`, { method: "POST", body: "4 of 10 boxes" });
  await textOf(wait).toMatch(/40%\s+Packing/);
  await logLines(page).toContain("4 of 10 boxes");
  await fetch(callbackUrl);
  await textOf(inspector(page).locator(".item-header")).toContain("Succeeded");
  expect(await wait.count()).toBe(0);
});

test("Run again passes parameters that are too large for a list", async ({ page, belfry }) => {
  const params = { text: "x".repeat(50_000) };
  await belfry.api("PUT", "/api/jobs/big", { name: "big", action: { type: "approval" } });
  const { id } = await belfry.api("POST", "/api/jobs/big/run", { params });
  await belfry.api("POST", `/api/runs/${id}/cancel`);
  await endOfRun(belfry, id);
  await page.goto("/runs");
  await page.getByRole("link", { name: "Cancelled" }).click();
  await press(page, "Run again");
  await page.getByRole("region", { name: "Wait" }).waitFor();
  const [again] = (await belfry.api("GET", "/api/runs")).items;
  expect(again.abridged).toBe(true);
  expect((await belfry.api("GET", `/api/runs/${again.id}`)).params).toEqual(params);
});
