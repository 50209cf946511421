import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { freePort } from "../support/free-port.ts";
import { startNginxSite } from "../support/nginx.ts";
import { jobRow, logLines, press, soon, test } from "./dashboard.ts";

const recipeIn = (page: string) =>
  /```nginx\n(.*?)```/s.exec(readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8"))[1];
const AT_ROOT = recipeIn("operations.md");
const RECIPES = [
  { prefix: "", recipe: AT_ROOT },
  { prefix: "/belfry", recipe: AT_ROOT.replace(/location \/ \{.*?\}/s, () => recipeIn("dashboard.md")) },
];

const SELF_SIGNED =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=belfry.example.com -keyout privkey.pem -out fullchain.pem";

test.for(RECIPES)(
  "the manual's nginx recipe for $prefix carries a live log",
  async ({ prefix, recipe }, { browser, belfry, echo }) => {
    const folder = mkdtempSync(join(tmpdir(), "belfry-tls-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    execFileSync("openssl", SELF_SIGNED.split(" "), { cwd: folder, stdio: "pipe" });
    const address = `127.0.0.1:${await freePort()}`;
    const nginx = await startNginxSite(
      recipe
        .replace("listen 443", `listen ${address}`)
        .replace("http://127.0.0.1:4700", belfry.url)
        .replaceAll(/\/etc\/ssl\/belfry|\/var\/log\/nginx/g, folder),
    );
    onTestFinished(nginx.dispose);
    const home = `https://${address}${prefix}`;
    const page = await browser.newPage({ baseURL: `${home}/`, ignoreHTTPSErrors: true });
    const socketed: string[] = [];
    page.on("websocket", (socket) => {
      socket.on("framereceived", ({ payload }) => socketed.push(`${socket.url()} ${payload}`));
    });

    await page.goto((await belfry.loginLink()).replace(belfry.url, home));
    expect(await page.context().cookies()).toMatchObject([{ secure: true, httpOnly: true }]);
    await press(jobRow(page, "echo"), "Run now");
    echo.say("first");
    await logLines(page).toEqual(["first"]);
    echo.say("while it runs");
    await logLines(page).toEqual(["first", "while it runs"]);
    expect(socketed).toContainEqual(expect.stringMatching(new RegExp(`^wss://${address}/.*while it runs`)));
    echo.say("end");

    const { request } = page;
    const large = await request.post("api/apply", { data: { jobs: [], vars: { LARGE: "x".repeat(1_500_000) } } });
    expect(large.status(), await large.text()).toBe(200);
    expect((await request.post("api/pause", { headers: { origin: "https://other.example" } })).status()).toBe(403);

    await request.post("hooks/echo?token=a-hook-token");
    await request.post("callbacks/a-callback-token");
    await request.get("api/health");
    const accessLog = () => readFileSync(join(folder, "belfry.log"), "utf8");
    await soon(accessLog).toContain("/api/health");
    expect(accessLog()).not.toContain("token");
    await page.close();
  },
);
