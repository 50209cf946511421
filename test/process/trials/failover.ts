import { startCluster } from "../../support/cluster.ts";
import { type DatabaseFault, loseDatabase, loseNode, type NodeFault, type Takeover, untilRecovered } from "./faults.ts";
import { startLoad } from "./load.ts";
import { untilMoment } from "./moments.ts";

export type Fault = (NodeFault | DatabaseFault) & { atMs: number };

export interface Round {
  fault: Fault;
  takeover: Takeover | undefined;
  /** From the return of the node or the database until every node works again. */
  recoveredMs: number;
  recoveredAt: number;
}

/** Strikes three loaded nodes and their PostgreSQL with one fault after another, and audits what became of each slot. */
export async function failoverTrial(faults: Fault[], onRound: (round: Round) => void = () => {}) {
  const cluster = await startCluster(["one", "two", "three"]);
  const load = await startLoad(cluster.node(), ["any", "primary", "all"]);
  try {
    await untilRecovered(cluster, load);
    const rounds: Round[] = [];
    const processes = new Set(cluster.names.map((name) => cluster.node(name).process));
    for (const fault of faults) {
      await untilMoment(fault.atMs);
      let takeover: Takeover | undefined;
      if ("victim" in fault) takeover = await loseNode(cluster, load, fault);
      else await loseDatabase(cluster, fault);
      const backAt = Date.now();
      await untilRecovered(cluster, load);
      const round = { fault, takeover, recoveredMs: Date.now() - backAt, recoveredAt: Date.now() };
      rounds.push(round);
      onRound(round);
      for (const name of cluster.names) processes.add(cluster.node(name).process);
    }

    const wasAway = (name: string, slot: number) =>
      rounds.some(
        ({ takeover, recoveredAt }) => takeover?.node === name && slot >= takeover.struckAt && slot <= recoveredAt,
      );
    return {
      ...(await load.settleAndAudit((slot) => cluster.names.filter((name) => !wasAway(name, slot)))),
      rounds,
      calls: load.calls,
      /** All that the nodes printed. */
      output: [...processes].map(({ output }) => output).join("\n"),
    };
  } finally {
    await cluster.dispose();
    await load.close();
  }
}
