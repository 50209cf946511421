import type { Page, WebSocketRoute } from "playwright-core";
import { expect } from "vitest";
import { commandJob, expectAccessible, field, inspector, press, soon, test, textOf } from "./dashboard.ts";

const linesOf = (page: Page, job: string) =>
  soon(() =>
    field(page, "Feed")
      .locator(".feed-line", { has: page.getByRole("link", { name: job }) })
      .locator(".log-text")
      .allTextContents(),
  );

test("nothing is doubled by another level or a reconnect, nor comes back after clearing", async ({
  page,
  belfry,
  echo,
}) => {
  let wire: WebSocketRoute | undefined;
  await page.routeWebSocket(/socket\.io/, (route) => {
    wire = route.connectToServer();
  });
  await belfry.api("PUT", "/api/jobs/broken", commandJob("broken", "echo careful >&2; exit 3"));
  await page.goto("/feed");
  await belfry.api("POST", "/api/jobs/echo/run");
  echo.say("same", "same");
  await linesOf(page, "echo").toEqual(["same", "same"]);

  await press(page, "Warning");
  await linesOf(page, "echo").toEqual([]);
  await belfry.api("POST", "/api/jobs/broken/run");
  await linesOf(page, "broken").toEqual(["careful", expect.stringMatching(/^Failed: .*3/)]);
  expect(page.url()).toContain("level=warn");

  await press(page, "Info");
  await wire?.close();
  await page.getByText("The connection was lost here").waitFor();
  echo.say("back");
  await linesOf(page, "echo").toEqual(["same", "same", "back"]);
  await expectAccessible(page);

  await press(page, "Clear");
  await page.getByText("All is quiet").waitFor();
  await press(page, "Debug");
  echo.say("fresh");
  await linesOf(page, "echo").toEqual(["fresh"]);

  await field(page, "Feed").getByRole("link", { name: "echo" }).click();
  await textOf(inspector(page).locator(".found")).toMatch(/^4.*fresh$/s);
});

test("a flood is marked as thinned, and the feed stands still while the reader is scrolled up", async ({
  page,
  belfry,
  echo,
}) => {
  await page.goto("/feed");
  await belfry.api("POST", "/api/jobs/echo/run");
  echo.say(...Array.from({ length: 300 }, (_, index) => `line ${index + 1}`));
  await linesOf(page, "echo").toContain("line 300");

  await field(page, "Feed").hover();
  await page.mouse.wheel(0, -5000);
  await page.getByText("More happened here than the feed carries").first().waitFor();
  echo.say("later");
  const follow = page.getByRole("button", { name: "Follow (1 new)" });
  await follow.waitFor();
  expect(await field(page, "Feed").evaluate((feed) => feed.scrollTop)).toBe(0);
  await follow.click();
  await linesOf(page, "echo").toContain("later");
});
