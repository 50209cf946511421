import { expect } from "vitest";
import { endOfRun } from "../support/runs.ts";
import {
  commandJob,
  expectAccessible,
  field,
  inspector,
  jobRow,
  logLines,
  press,
  soon,
  test,
  textOf,
} from "./dashboard.ts";

const FAR_OFF = { schedules: [{ at: "2099-06-01T12:00" }] };

test("an idle page asks for nothing, yet its clock runs", async ({ page, belfry }) => {
  await belfry.api("PUT", "/api/jobs/later", commandJob("later", "true", FAR_OFF));
  await page.clock.install();
  await page.goto("/?job=later");
  await jobRow(page, "later").waitFor();
  await field(page, "Next slots").waitFor();

  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  const before = await page.locator(".clock time").innerText();
  // Any longer, and the socket would miss a heartbeat that the server sends by the real clock.
  await page.clock.runFor(35_000);
  await textOf(page.locator(".clock time")).not.toBe(before);
  expect(requests).toEqual([]);
});

test("the page catches up after a restart", async ({ page, belfry }) => {
  await belfry.process.stop();
  await textOf(field(page, "Connection")).toBe("Reconnecting");
  await belfry.start();
  await belfry.api("PUT", "/api/jobs/meanwhile", commandJob("meanwhile"));
  await jobRow(page, "meanwhile").waitFor();
});

test("a server in a dry run says so", async ({ stranger, belfry }) => {
  await belfry.process.stop();
  await belfry.start({ args: ["--dry-run"] });
  await stranger.goto(await belfry.loginLink());
  await textOf(stranger.locator(".banner")).toContain("Dry run");
});

test("a stopping server says so", async ({ page, belfry, echo }) => {
  await press(jobRow(page, "echo"), "Run now");
  echo.say("started");
  await page.getByRole("log").getByText("started", { exact: true }).waitFor();
  belfry.process.signal("SIGTERM");
  await textOf(page.locator(".banner")).toContain("Belfry is stopping");
  echo.say("end");
});

test("the header pauses everything, and switches the zone of every time", async ({ page, belfry }) => {
  await press(page, "Pause all");
  await textOf(page.locator(".banner")).toContain("Everything is paused");
  expect((await belfry.api("GET", "/api/status")).paused).toBe(true);
  await press(page, "Resume all");

  await belfry.api("PUT", "/api/jobs/later", commandJob("later", "true", FAR_OFF));
  await belfry.process.stop();
  await belfry.start({ env: { TZ: "Asia/Tokyo" } });
  await textOf(jobRow(page, "later").locator("time")).toBe("Mon 1 Jun 2099 12:00");
  await field(page, "Show times in").selectOption("Asia/Tokyo");
  await page.reload();
  await textOf(jobRow(page, "later").locator("time")).toBe("Mon 1 Jun 2099 21:00");
});

test("long names and values fit 390 px", async ({ page, belfry }) => {
  const name = "a-job-with-a-name-that-is-far-too-long-for-any-telephone-to-show";
  await belfry.api("POST", "/api/apply", {
    jobs: [commandJob(name, `echo ${name}${name}; exit 1`, { ...FAR_OFF, tags: ["nightly", "finance"] })],
    queues: [{ name, concurrency: 1 }],
    calendars: [{ name, dates: ["2099-12-24", "2099-12-25", "2099-12-26", "2099-12-31"] }],
    vars: { [name]: name + name },
  });
  const { id } = await endOfRun(belfry, (await belfry.api("POST", `/api/jobs/${name}/run`)).id);
  await page.setViewportSize({ width: 390, height: 800 });

  const jobScreens = ["/", `/?job=${name}`, `/?job=${name}&tab=history`, `/jobs/${name}/edit`];
  for (const path of [...jobScreens, "/runs", `/runs/${id}`, "/nodes", "/calendars", "/variables"]) {
    await page.goto(path);
    await page.getByText(name).filter({ visible: true }).first().waitFor();
    await soon(() =>
      page.evaluate(() => {
        const controls = [...document.querySelectorAll("a, button:not(.chip), input, select, textarea")];
        const cutOff = controls.filter((each) => !each.closest(".clip") && each.getBoundingClientRect().right > 390);
        return {
          path: location.pathname,
          width: document.documentElement.scrollWidth,
          cutOff: cutOff.map((each) => each.outerHTML),
        };
      }),
    ).toMatchObject({ width: 390, cutOff: [] });
  }
});

test("the keyboard alone moves through the list, finds a job, runs it and chooses a theme", async ({
  page,
  belfry,
}) => {
  await belfry.api("POST", "/api/apply", {
    jobs: ["alpha", "beta", "gamma"].map((name) => commandJob(name, `echo ${name}`)),
  });
  await jobRow(page, "gamma").waitFor();
  const keys = async (...all: string[]) => {
    for (const key of all) await page.keyboard.press(key);
  };
  const focused = page.locator(":focus");

  await keys("Tab");
  await textOf(focused).toBe("Skip to the content");
  await keys("Enter", "j", "j", "j", "k", "Enter");
  await textOf(inspector(page).getByRole("heading", { level: 2 })).toBe("beta");
  await keys("Escape");
  await textOf(focused).toBe("beta");
  await keys("x");
  await textOf(field(page, "Selection")).toContain("1 selected");

  await keys("Control+k");
  await field(page, "Job or command").fill("gam");
  await page.getByRole("option", { name: "Run gamma now" }).waitFor();
  await expectAccessible(page);
  await keys("Enter");
  await textOf(inspector(page).getByRole("heading", { level: 2 })).toBe("gamma");
  await keys("r");
  await logLines(page).toEqual(["gamma"]);

  await keys("Control+k");
  await field(page, "Job or command").fill("dark");
  await keys("Enter");
  const ground = () => soon(() => page.evaluate(() => getComputedStyle(document.body).backgroundColor));
  await ground().toBe("rgb(11, 12, 14)");
  await page.reload();
  await ground().toBe("rgb(11, 12, 14)");

  await jobRow(page, "gamma").waitFor();
  await keys("/", "n", "j");
  expect(await field(page, "Search jobs").inputValue()).toBe("nj");
});

test("at 390 px, More leads to the other screens", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await press(page, "More");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByRole("heading", { name: "Settings" }).waitFor();
});
