import { expect } from "vitest";
import { commandJob, expectAccessible, faultAt, field, press, soon, test, textOf } from "./dashboard.ts";

test("a queue is made and paused, and shows its depth", async ({ page, belfry }) => {
  await page.goto("/nodes");
  await press(page, "New queue");
  await field(page, "Name").fill("..");
  await press(page, "Save");
  await faultAt(page, "Name").toContain("a letter or digit");
  await field(page, "Name").fill("reports");
  await field(page, "Runs at once").fill("0");
  await press(page, "Save");
  await faultAt(page, "Runs at once").toContain("at least 1");
  await field(page, "Runs at once").fill("2");
  await press(page, "Save");

  const row = page.getByRole("row", { name: /reports/ });
  await row.getByRole("switch").click();
  await row.getByRole("switch", { checked: false }).waitFor();
  await belfry.api("PUT", "/api/jobs/held", commandJob("held", "true", { queue: "reports" }));
  await belfry.api("POST", "/api/jobs/held/run");
  await soon(() => row.getByRole("cell").allInnerTexts()).toEqual(["1", "0", "2", "No limit", "Paused", ""]);
  await expectAccessible(page);
});

test("a calendar takes typed dates and an .ics file", async ({ page, belfry }) => {
  const event = ["BEGIN:VEVENT", "UID:may", "DTSTART;VALUE=DATE:20990501", "END:VEVENT"];
  const ics = ["BEGIN:VCALENDAR", "VERSION:2.0", ...event, "END:VCALENDAR", ""].join("\r\n");
  await page.goto("/calendars");
  await press(page, "New calendar");
  await field(page, "Name").fill("holidays");
  await field(page, "Dates").fill("2099-01-01\n2099-12-24 to 2099-12-31");
  await field(page, "An .ics file").setInputFiles({
    name: "may.ics",
    mimeType: "text/calendar",
    buffer: Buffer.from(ics),
  });
  await page.getByText("is loaded").waitFor();
  await expectAccessible(page);
  await press(page, "Save");

  await page.getByRole("row", { name: /holidays/ }).waitFor();
  expect((await belfry.api("GET", "/api/calendars")).items).toEqual([
    { name: "holidays", dates: ["2099-01-01", { from: "2099-12-24", until: "2099-12-31" }], ics },
  ]);
});

test("a variable is shown and a secret is not", async ({ page, belfry }) => {
  for (const [noun, value] of [
    ["variable", "in plain sight"],
    ["secret", "kept from sight"],
  ]) {
    await page.goto(`/${noun}s`);
    await press(page, `New ${noun}`);
    await field(page, "Name").fill(`my_${noun}`);
    await field(page, "Value").fill(value);
    await press(page, "Save");
    await page.getByRole("row", { name: `my_${noun}` }).waitFor();
    expect((await page.content()).includes(value)).toBe(noun === "variable");
    await expectAccessible(page);
  }
  await press(page, "Edit my_secret");
  expect(await field(page, "New value").inputValue()).toBe("");
  await press(page, "Cancel");

  await press(page, "Delete my_secret");
  await press(page, "Delete");
  await soon(async () => (await belfry.api("GET", "/api/secrets")).items).toEqual([]);
});

test("among many secrets, one is found by its name", async ({ page, belfry }) => {
  await Promise.all(
    Array.from({ length: 60 }, (_, n) => belfry.api("PUT", `/api/secrets/KEY_${n}`, { value: "abcdef" })),
  );
  const names = () => page.getByRole("rowheader").allInnerTexts();
  await page.goto("/secrets");
  await soon(names).toHaveLength(50);
  await press(page, "Show 10 more");
  await soon(names).toHaveLength(60);
  await field(page, "Search secrets").fill("key_59");
  await soon(names).toEqual(["KEY_59"]);
  await page.reload();
  await soon(names).toEqual(["KEY_59"]);
  await field(page, "Search secrets").fill("lock");
  await textOf(page.getByRole("main")).toContain("No secret matches");
});

test("each kind of setting is saved, and a fault stands at its field", async ({ page, belfry }) => {
  const before = await belfry.api("PATCH", "/api/settings", { browserPath: "/opt/chromium" });
  await page.goto("/settings");
  await field(page, "Instance name").fill("Staging");
  expect(await page.locator(".field").count()).toBe(Object.keys(before).filter((name) => name !== "notify").length);
  await field(page, "Program").fill("");
  await field(page, "Window").selectOption("Shown");
  await field(page, "A page is loaded at").selectOption("eager");
  await field(page, "Commands at once").fill("many");
  await field(page, "Keep runs for").fill("a while");
  await press(page, "Save");
  await faultAt(page, "Commands at once").toContain("not a number");
  await faultAt(page, "Keep runs for").toContain("not a duration");
  await expectAccessible(page);

  await field(page, "Commands at once").fill("4");
  await field(page, "Keep runs for").fill("90d");
  await field(page, "Look-up URLs").fill("http://127.0.0.1:1\nnowhere");
  await press(page, "Save");
  await faultAt(page, "Look-up URLs").toContain("Write it as");
  await field(page, "Look-up URLs").fill(" http://127.0.0.1:1 \n\n");
  await press(page, "Save");
  await soon(() => page.title()).toContain("Staging");
  expect(await belfry.api("GET", "/api/settings")).toEqual({
    ...before,
    instanceName: "Staging",
    browserPath: null,
    browserHeadless: false,
    browserPageLoad: "eager",
    maxCommands: 4,
    keepRunsFor: "90d",
    hornbillLookupUrls: ["http://127.0.0.1:1"],
  });

  await field(page, "Keep runs for").fill("1w");
  await press(page, "Save");
  await textOf(page.getByRole("dialog")).toContain("Keep runs for: 1w instead of 90d.");
  await press(page, "Cancel");
  expect((await belfry.api("GET", "/api/settings")).keepRunsFor).toBe("90d");
  await press(page, "Save");
  await press(page, "Keep less");
  await soon(async () => (await belfry.api("GET", "/api/settings")).keepRunsFor).toBe("1w");
});
