import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { convertedDocument, LIMITS, unreadableYaml, yamlToJson } from "@belfry/model";

const MAX_HEAP_MB = 1024;
const PROGRAM = `
  const { parentPort, workerData: { library, text, maxLength } } = require("node:worker_threads");
  parentPort.postMessage((${yamlToJson})(require(library), text, maxLength));
`;

/** Reads in a thread of its own, because a large file takes seconds that no slot or heartbeat may wait. */
export async function readYaml(text: string): Promise<unknown> {
  const library = createRequire(import.meta.url).resolve("yaml");
  const worker = new Worker(PROGRAM, {
    eval: true,
    workerData: { library, text, maxLength: LIMITS.bundleBytes },
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  worker.unref();
  const [converted] = await once(worker, "message").catch((error) => Promise.reject(unreadableYaml(error)));
  return convertedDocument(converted);
}
