import { expect, onTestFinished, test } from "vitest";
import { type BelfryProcess, startBelfry } from "../support/belfry-process.ts";
import { startCluster } from "../support/cluster.ts";
import { eventually } from "../support/runs.ts";
import { type Answer, type Call, startWitness, type Witness } from "../support/witness.ts";

const accept: Answer = (_, response) => response.writeHead(202).end();

async function witnessFor(answer = accept) {
  const witness = await startWitness(answer);
  onTestFinished(witness.close);
  return witness;
}

async function oneServer() {
  const belfry = await startBelfry();
  onTestFinished(() => belfry.dispose());
  return belfry;
}

/** ask, which waits for a callback -> use -> finish; and a failure branch that must stay dark. */
async function startChain(belfry: BelfryProcess, witness: Witness) {
  const call = (path: string) => ({ type: "http", url: `${witness.url}/${path}` });
  await belfry.api("POST", "/api/apply", {
    queues: [{ name: "last" }],
    jobs: [
      { name: "ask", action: { ...call("ask"), headers: { back: "{{ run.callbackUrl }}" }, callback: true } },
      { name: "use", action: call("use?rows={{ upstream.output.rows }}"), after: [{ job: "ask" }] },
      { name: "finish", action: call("finish"), after: [{ job: "use" }], queue: "last" },
      { name: "complain", action: call("complain"), after: ["ask", "use"].map((job) => ({ job, on: "failure" })) },
    ],
  });
  const { flowId } = await belfry.api("POST", "/api/jobs/ask/run");
  const [asked] = await witness.waitForCalls(1);

  const reaches = (job: string, status: string, seenBy = belfry) =>
    eventually(`${job} to be ${status}`, async () => {
      const { items } = await seenBy.api("GET", `/api/flow-runs/${flowId}`);
      return items.some((run) => run.job === job && run.status === status) && items;
    });

  async function expectEachLinkOnce(seenBy = belfry) {
    expect(await reaches("finish", "succeeded", seenBy)).toMatchObject(
      ["ask", "use", "finish"].map((job) => ({ job, status: "succeeded", attempts: 1 })),
    );
    expect(witness.calls.map(({ path }) => path)).toEqual(["/ask", "/use", "/finish"]);
    expect(witness.calls[1].query).toEqual({ rows: "7" });
  }
  return { asked, reaches, expectEachLinkOnce };
}

async function callBack({ headers }: Call, origin?: string): Promise<number> {
  const url = new URL(`${headers.back}?rows=7`);
  const target = new URL(url.pathname + url.search, origin ?? url.origin);
  return (await fetch(target, { headers: { "content-type": "application/json", connection: "close" } })).status;
}

test("killed during a wait and again between two links, the flow completes with each link once", async () => {
  const [belfry, witness] = [await oneServer(), await witnessFor()];
  const { asked, reaches, expectEachLinkOnce } = await startChain(belfry, witness);
  await reaches("ask", "waiting");
  await belfry.restart("SIGKILL");

  // The paused queue holds the gap between two links open.
  await belfry.api("POST", "/api/queues/last/pause");
  expect(await callBack(asked)).toBe(200);
  await reaches("finish", "queued");
  await belfry.restart("SIGKILL");

  expect(await callBack(asked)).toBe(200);
  await belfry.api("POST", "/api/queues/last/resume");
  await expectEachLinkOnce();
});

test.each(["is answered", "is killed"])("a callback that beats the reply counts if Belfry then %s", async (fate) => {
  let reply = () => {};
  const witness = await witnessFor((call, response) => {
    reply = () => accept(call, response);
    if (call.path !== "/ask") reply();
  });
  const belfry = await oneServer();
  const { asked, expectEachLinkOnce } = await startChain(belfry, witness);
  expect(await callBack(asked)).toBe(200);
  if (fate === "is killed") await belfry.restart("SIGKILL");
  else reply();
  await expectEachLinkOnce();
});

test("on PostgreSQL, the callback may go to the other node, twice at once", async () => {
  const witness = await witnessFor();
  const cluster = await startCluster(["one", "two"]);
  onTestFinished(cluster.dispose);
  const { asked, reaches, expectEachLinkOnce } = await startChain(cluster.node(), witness);
  const [{ node }] = await reaches("ask", "waiting");
  const other = cluster.node(node === "one" ? "two" : "one");
  expect(asked.headers.back).not.toContain(`${other.url}/`);
  expect(await Promise.all([callBack(asked, other.url), callBack(asked, other.url)])).toEqual([200, 200]);
  await expectEachLinkOnce(other);
});
