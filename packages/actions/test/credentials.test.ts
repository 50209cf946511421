import { expect, test } from "vitest";
import { setUp } from "./attempts.ts";

const url = "https://erp.test/";

test.each([
  [{ url, headers: { Authorization: "Bearer abc123", Accept: "text/plain" } }, ["abc123"]],
  [{ url, headers: { authorization: `Basic ${btoa("me:hunter2")}` } }, [btoa("me:hunter2"), "hunter2"]],
  [
    { url, headers: { "X-Api-Key": "abc123", appSecret: "def456", "Idempotency-Key": "a-long-fixed-key" } },
    ["abc123", "def456"],
  ],
  [{ url, headers: { Cookie: "lang=en; id=0123456789" } }, ["lang=en; id=0123456789", "0123456789"]],
  [{ url, auth: { bearer: "abc123" } }, ["abc123"]],
  [{ url, auth: { basic: { username: "someone", password: "hunter2" } } }, ["hunter2"]],
  [{ url, auth: { basic: { username: "key_0123456789", password: "" } } }, ["key_0123456789"]],
  [{ url: "https://me:p%40ssword@erp.test/{{ params.x }}" }, ["p%40ssword", "p@ssword"]],
  [{ url: `${url}?next=/a?b&access_token=ab/c123&key=orders&page=1234` }, ["ab/c123"]],
  [{ url, json: { user: { password: "hunter2" }, max_tokens: "1000" } }, ["hunter2"]],
  [{ url, body: '{"user":"someone","password":"hunter 2"}' }, ["hunter 2"]],
  [{ url: "https://me:{{ secrets.A }}@erp.test/?token={{ secrets.A }}", auth: { bearer: "{{ secrets.A }}" } }, []],
  [
    { run: "true", env: { PGPASSWORD: "hunter2", TOKEN_FILE: "/etc/token", USE_TOKEN: "true", BYPASS: "cache" } },
    ["hunter2"],
  ],
  [{ run: "true", env: { DATABASE_URL: "postgres://app:hunter2@db/app" } }, ["hunter2"]],
  [{ run: `curl -H 'Authorization: Bearer abc123' -H "X-Token: $TOKEN" --password=hunter2` }, ["abc123", "hunter2"]],
  [{ run: 'echo "token: expired"; TOKEN=`cat file`; printf "secret=%s-end" "$S"' }, []],
  [{ argv: ["tool", "--api-key=abc123"] }, ["abc123"]],
  [{ run: "tool --token abc123 --password 'two words' --secret \"$S\"" }, ["abc123", "two words"]],
  [{ run: "curl -u bkp:hunter2 https://erp.test" }, ["hunter2"]],
  [{ argv: ["curl", "--user", "bkp:hunter2", "--oauth2-token", "abc123"] }, ["hunter2", "abc123"]],
  [{ run: "pg_dump --no-password shop; psql --password --quiet; docker run -u 1000:1000 app" }, []],
])("%j holds %j", (action, credentials) => {
  expect(setUp().prepare(action).credentials).toEqual(credentials);
});

test("a long word does not make the search spin", () => {
  expect(setUp().prepare({ url, body: `${"a".repeat(1_000_000)}: token=abc123` }).credentials).toEqual(["abc123"]);
});
