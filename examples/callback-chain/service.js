// Stands for a system whose work outlasts a request: it answers 202 at once, and calls back when it is done.
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

const APP_ID = "belfry-example";
const APP_SECRET = "example-secret";
const WORK_MS = 2000;

async function deleteUsers(callbackUrl, fails) {
  await sleep(WORK_MS);
  console.log(fails ? "Could not delete the users." : "Deleted the users.");
  if (fails) callbackUrl.search = "status=failure&error=locked";
  // A GET with a JSON content type and no body, as Java clients often send it.
  const headers = { "Content-Type": "application/json", appId: APP_ID, appSecret: APP_SECRET };
  const { status } = await fetch(callbackUrl, { headers });
  console.log(`Called back, and got ${status}.`);
}

function answer({ method, url, headers }) {
  const { pathname, searchParams } = new URL(url, "http://service");
  if (pathname !== "/users") return [404, { error: "There is only /users." }];
  if (headers.appid !== APP_ID || headers.appsecret !== APP_SECRET)
    return [401, { error: "Wrong appId or appSecret." }];
  if (method === "POST") {
    const loaded = Number(searchParams.get("count"));
    console.log(`Loaded ${loaded} users.`);
    return [200, { loaded }];
  }
  if (method !== "DELETE") return [405, { error: "Use DELETE or POST." }];

  const callbackUrl = URL.parse(headers.redirecturl);
  if (!callbackUrl) return [400, { error: "The header redirectUrl must hold a URL." }];
  deleteUsers(callbackUrl, searchParams.get("fail") === "true").catch((error) => {
    console.error(`Could not call back: ${error.cause ?? error}`);
  });
  return [202, { accepted: true }];
}

const server = createServer((request, response) => {
  const [status, body] = answer(request);
  response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
});

server.listen(Number(process.env.PORT ?? 4701), "127.0.0.1", () => {
  console.log(`The service is listening on http://127.0.0.1:${server.address().port}`);
});
