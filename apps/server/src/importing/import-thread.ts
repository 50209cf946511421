import { parentPort } from "node:worker_threads";
import { perform } from "./tasks.ts";

parentPort?.on("message", (order) => parentPort?.postMessage(perform(order)));
