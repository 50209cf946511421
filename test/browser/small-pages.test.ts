import { expect } from "vitest";
import { commandJob, faultAt, field, press, soon, test, textOf } from "./dashboard.ts";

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
  await soon(() => row.getByRole("cell").allInnerTexts()).toEqual(["1", "0", "2", "No limit", "", ""]);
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
  await press(page, "Save");

  await page.getByRole("row", { name: /holidays/ }).waitFor();
  expect((await belfry.api("GET", "/api/calendars")).items).toEqual([
    { name: "holidays", dates: ["2099-01-01", { from: "2099-12-24", until: "2099-12-31" }], ics },
  ]);
});

test("a variable is shown and a secret is not", async ({ page, belfry }) => {
  await page.goto("/variables");
  for (const [noun, value] of [
    ["variable", "in plain sight"],
    ["secret", "kept from sight"],
  ]) {
    await press(page, `New ${noun}`);
    await field(page, "Name").fill(`my_${noun}`);
    await field(page, "Value").fill(value);
    await press(page, "Save");
    await page.getByRole("row", { name: `my_${noun}` }).waitFor();
  }
  await press(page, "Edit my_secret");
  expect(await field(page, "New value").inputValue()).toBe("");
  await press(page, "Cancel");
  await textOf(page.getByRole("main")).toContain("in plain sight");
  expect(await page.content()).not.toContain("kept from sight");

  await press(page, "Delete my_secret");
  await press(page, "Delete");
  await soon(async () => (await belfry.api("GET", "/api/secrets")).items).toEqual([]);
});

test("settings are saved", async ({ page, belfry }) => {
  await page.goto("/settings");
  await field(page, "Instance name").fill("Staging");
  await field(page, "Commands at once").fill("many");
  await press(page, "Save");
  await faultAt(page, "Commands at once").toContain("not a number");
  await field(page, "Commands at once").fill("4");
  await press(page, "Save");
  await soon(() => page.title()).toBe("Staging");
  expect((await belfry.api("GET", "/api/settings")).maxCommands).toBe(4);
});
