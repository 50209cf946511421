import { invalidAt, messageOf, Problem, quote, Refusal, SECOND } from "@belfry/model";
import { readClientFile, type ServerAccess } from "@belfry/server/client-file";
import { DataFolder } from "@belfry/server/data-folder";
import { request } from "undici";

const PATIENCE = 30 * SECOND;

/** BELFRY_URL and BELFRY_TOKEN, or else the server that runs on the data folder. */
export function findServer(dataFlag: string | undefined, environment: NodeJS.ProcessEnv): ServerAccess {
  const { BELFRY_URL: url, BELFRY_TOKEN: token } = environment;
  if (url) {
    if (!/^https?:$/.test(URL.parse(url)?.protocol ?? "")) {
      throw invalidAt("BELFRY_URL", `${quote(url)} is not a web address. Write one such as http://127.0.0.1:4700.`);
    }
    // The token in the data folder is never sent to an address from elsewhere.
    if (!token) throw invalidAt("BELFRY_TOKEN", "BELFRY_URL needs it. Set it to that server's BELFRY_ADMIN_TOKEN.");
    return { url, token };
  }
  const folder = DataFolder.locate(dataFlag, environment);
  const local = readClientFile(folder);
  if (local) return { url: local.url, token: token || local.token };
  throw new Refusal(
    "unavailable",
    `No Belfry is running on the data folder ${folder.path}. Start it with "belfry serve", name its folder with ` +
      "--data, or set BELFRY_URL and BELFRY_TOKEN.",
  );
}

export async function callServer<Answer>({ url, token }: ServerAccess, method: string, path: string): Promise<Answer> {
  const target = new URL(path, url);
  const { statusCode, body } = await request(target, {
    method,
    headers: { authorization: `Bearer ${token}` },
    headersTimeout: PATIENCE,
  }).catch((error) => {
    const why = messageOf(error) || error.code;
    throw new Refusal("unavailable", `Belfry does not answer at ${target.origin} (${why}). Check that it is running.`);
  });
  const answer = await body.json().catch(() => undefined);
  if (statusCode < 300 && answer !== undefined) return answer as Answer;
  const notBelfry = `${target.origin} answered with status ${statusCode}, and not as Belfry does. Check the address.`;
  throw new Refusal("invalid", Problem.safeParse(answer).data?.detail ?? notBelfry);
}
