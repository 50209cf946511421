import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { exampleRequest } from "../src/job/example-request.ts";

test("a shell fills in the secrets, and takes all else as text", () => {
  const hook = { token: "{{ secrets.MY-TOKEN }}", headers: { appId: "it's $HOME `id`" }, perMinute: 60 };
  const request = exampleRequest("http://localhost/hooks/a", hook, { who: "o'clock" });
  const printed = execFileSync("sh", ["-c", `curl() { printf '%s\\n' "$@"; }; ${request}`], {
    env: { MY_TOKEN: "a b" },
  });
  expect(String(printed).split("\n")).toEqual(
    expect.arrayContaining(["POST", "Authorization: Bearer a b", "appId: it's $HOME `id`", `{"who":"o'clock"}`]),
  );
});
