import { expect, onTestFinished } from "vitest";
import { startNginx } from "../support/nginx.ts";
import { jobRow, logLines, press, test, textOf } from "./dashboard.ts";

const PROXIES = [
  { how: "takes the prefix off and announces it", strips: true, announces: true },
  { how: "takes the prefix off, with publicUrl set", strips: true, announces: false },
  { how: "passes the prefix on, with publicUrl set", strips: false, announces: false },
];

test.for(PROXIES)(
  "it works behind nginx that $how",
  async ({ strips, announces }, { stranger: page, belfry, echo }) => {
    const nginx = await startNginx(`location /belfry/ {
    proxy_pass ${belfry.url}${strips ? "/" : ""};
    proxy_http_version 1.1;
    proxy_set_header Host $http_host;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection $http_connection;
    ${announces ? "proxy_set_header X-Forwarded-Prefix /belfry;" : ""}
  }`);
    onTestFinished(nginx.dispose);
    const home = `${nginx.url}/belfry`;
    if (!announces) await belfry.api("PATCH", "/api/settings", { publicUrl: `${home}/` });
    const asked: string[] = [];
    page.on("request", (request) => asked.push(request.url()));

    const link = await fetch(`${home}/api/login-links`, {
      method: "POST",
      headers: { authorization: `Bearer ${belfry.token}` },
    });
    await page.goto((await link.json()).url);
    expect(page.url()).toBe(`${home}/`);
    expect(await page.context().cookies()).toMatchObject([{ path: "/belfry" }]);

    await press(jobRow(page, "echo"), "Run now");
    echo.say("through the proxy");
    await logLines(page).toEqual(["through the proxy"]);
    const download = await page.getByRole("link", { name: "Download the log" }).getAttribute("href");
    expect(await (await page.request.get(nginx.url + download)).text()).toContain("through the proxy");
    echo.say("end");

    const editor = await page.goto(`${home}/jobs/echo/edit`);
    expect(editor?.headers()["content-security-policy"]).toContain("default-src 'self';base-uri 'none'");
    await page.locator("main form").waitFor();
    await page.getByRole("link", { name: "Runs", exact: true }).click();
    await page.waitForURL(`${home}/runs`);
    expect(asked.filter((url) => !url.startsWith(`${home}/`))).toEqual([]);
    expect(asked.filter((url) => url.includes("transport=polling"))).toEqual([]);

    const foreign = await page.request.post(`${home}/api/pause`, { headers: { origin: "http://127.0.0.1:1" } });
    expect(foreign.status()).toBe(403);

    await press(page, "Sign out");
    await textOf(page.getByRole("main")).toContain("belfry login-link");
    expect(await page.context().cookies()).toEqual([]);
  },
);

test("the server's own address stays at the root, and a prefix that is no plain path is ignored", async ({
  belfry,
}) => {
  await belfry.api("PATCH", "/api/settings", { publicUrl: "https://belfry.example/hooks" });
  for (const prefix of ["", '/"><b>', "//belfry.example", "/a/../b", "/a; Domain=b"]) {
    const { body } = await belfry.request("GET", "/runs/1", undefined, { "x-forwarded-prefix": prefix });
    expect(body).toContain('href="/icon.svg"');
  }
  expect((await belfry.request("GET", "/hooks/none")).headers.get("content-type")).toContain("problem+json");
});
