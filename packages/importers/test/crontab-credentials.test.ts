// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the imported files have placeholders of their own
import { execFileSync } from "node:child_process";
import type { CommandAction } from "@belfry/model";
import { expect, test } from "vitest";
import { importText, secretsOf } from "./importing.ts";

const PASSWORD = "c0rrect-h0rse-batt3ry";

test.each([
  "DB_PASSWORD=§\n@daily /bin/job",
  "DATABASE_URL=postgres://app:§@db/shop\n@daily /bin/job",
  "# Uses §\n@daily /bin/job\nAPI_TOKEN='§'\n@daily /bin/other §",
  "@daily mysqldump -uapp -p§ shop",
  "@daily sshpass -p § scp a b:",
  "@daily SSHPASS=§ sshpass -e scp a b:",
  "@daily curl -u app:§ https://a.example",
  "@daily curl https://app:§@a.example",
  '@daily curl -H "Authorization: Bearer §" https://a.example',
  "@daily curl https://hooks.slack.com/services/§",
  "@daily /bin/login%password=§",
  "@daily curl https://app:§%21@a.example",
  "@daily /bin/job --password §\n0 99 * * * /bin/job --password §\n--password §",
  "# The password is §\n@daily /bin/job --token=§",
])("%j prints no credential", (pattern) => {
  const imported = importText(pattern.replaceAll("§", PASSWORD));
  expect(JSON.stringify([imported.bundle, imported.notes])).not.toMatch(/c0rrect|h0rse/i);
  expect(Object.values(secretsOf(imported))).toEqual([expect.stringContaining(PASSWORD)]);
  expect(imported.bundle.secrets).toEqual([...imported.secrets.keys()]);
});

test.each([
  "echo --password=§ x",
  "echo --password '§ *' x",
  'echo "https://app:§@db" x',
  "echo 'it is token=§&more' x",
  'echo "$(echo \'token=§\')" "it\'s token=§"',
  "sh -c 'echo token=§'",
  "PASSWORD=word; word=1; echo $word ${word} sword $PASSWORD",
])("the shell gets the same words from %s", (pattern) => {
  const original = pattern.replaceAll("§", PASSWORD);
  const imported = importText(`@daily ${original}`);
  const { run = "", env = {} } = (imported.bundle.jobs[0]?.action ?? {}) as CommandAction;
  const secrets = secretsOf(imported);
  const filled = Object.entries(env).map(([name, value]) => [name, secrets[value.slice(11, -3)] ?? value]);
  const output = (text: string) =>
    execFileSync("/bin/sh", ["-c", text], { env: Object.fromEntries(filled) }).toString();
  expect(run).toContain("CREDENTIAL_1");
  expect(run).not.toContain(PASSWORD);
  expect(output(run)).toBe(output(original));
});

test("a credential that the shell would have changed disables its job", () => {
  expect(importText("@daily /bin/job --password=pa$$word").bundle.jobs).toMatchObject([{ enabled: false }]);
});

test("a secret is shared by its jobs, and replaces none of the server's", () => {
  const text = "TOKEN=first-one\n@daily /a\n@daily /b\nTOKEN=second-one\n@daily /c";
  expect(secretsOf(importText(text))).toEqual({ A_TOKEN: "first-one", C_TOKEN: "second-one" });
  const isValueTaken = (_: string, name: string) => name === "A_TOKEN";
  expect(importText(text, { isValueTaken }).bundle.secrets).toEqual(["A_TOKEN_2", "C_TOKEN"]);
});
