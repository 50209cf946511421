import { expect, test } from "vitest";
import { seqOf } from "../../../packages/engine/src/runs/run-ids.ts";
import { expectProblem, testApp } from "./test-app.ts";

async function runWith(files: Record<string, string>) {
  const server = await testApp();
  const id = await server.runCommand("report", "true");
  await server.finished(id);
  const runSeq = seqOf(id);
  for (const [name, contentType] of Object.entries(files)) {
    const file = { name, contentType, bytes: 3, attachedAt: server.clock.now(), base64: "AP8K" };
    await server.store.transact((tables) => tables.attachments.put({ runSeq, ...file }));
  }
  return { ...server, path: `/api/runs/${id}/attachments` };
}

test("a run's files are listed a page at a time, to those who are signed in", async () => {
  const { api, app, call, path } = await runWith({ "b.csv": "text/csv", "a.png": "image/png" });
  expect(await api("GET", `${path}?limit=1`)).toEqual({
    items: [{ name: "a.png", contentType: "image/png", bytes: 3, attachedAt: "2027-03-01T12:00:00.000Z" }],
    cursor: "a.png",
  });
  expect(await api("GET", `${path}?cursor=a.png`)).toMatchObject({ items: [{ name: "b.csv" }], cursor: null });
  expect((await app.inject(`${path}/a.png`)).statusCode).toBe(401);
  expectProblem(await call("GET", `${path}/c.txt`), 404, "c.txt");
  expectProblem(await call("GET", "/api/runs/unknown/attachments"), 404, "unknown");
});

test("only raster images are shown, and everything else is a download of plain bytes", async () => {
  const types = [
    "text/html",
    "image/svg+xml",
    "text/javascript",
    "application/pdf",
    "image/png, text/html",
    "a\r\nb: c",
  ];
  const { call, path } = await runWith({ shot: "image/png", ...types });
  const read = async (name) => {
    const { headers, rawPayload } = await call("GET", `${path}/${name}`);
    expect([...rawPayload]).toEqual([0, 255, 10]);
    expect(headers["x-content-type-options"]).toBe("nosniff");
    return [headers["content-type"], headers["content-disposition"]];
  };
  expect(await read("shot")).toEqual(["image/png", "inline; filename*=UTF-8''shot"]);
  for (const name of types.keys()) {
    expect(await read(name)).toEqual(["application/octet-stream", `attachment; filename*=UTF-8''${name}`]);
  }
});

test.each(['März "final" (it\'s 100%); a?b#c.csv', "報".repeat(200)])("odd name %# arrives whole", async (name) => {
  const { call, path } = await runWith({ [name]: "text/csv" });
  const { headers } = await call("GET", `${path}/${encodeURIComponent(name)}`);
  const [, encoded] = headers["content-disposition"].match(/^attachment; filename\*=UTF-8''([\w%.!~-]+)$/);
  expect(decodeURIComponent(encoded)).toBe(name);
});
