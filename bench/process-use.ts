import { readdirSync, readFileSync } from "node:fs";

// All of this reads /proc, so it needs Linux.
const TICKS_PER_SECOND = 100;

const total = (numbers: number[], of = (number: number) => number) => numbers.reduce((sum, it) => sum + of(it), 0);

/** Empty if the process has just ended. */
function readOf(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch (error) {
    if (["ENOENT", "ESRCH"].includes((error as NodeJS.ErrnoException).code ?? "")) return "";
    throw error;
  }
}

/** The fields that follow the program's name. */
const statOf = (pid: number) => readOf(pid, "stat").replace(/.*\) /s, "").split(" ").map(Number);

function childrenOf(pids: number[]): number[] {
  const all = readdirSync("/proc").map(Number).filter(Number.isInteger);
  return all.filter((pid) => pids.includes(statOf(pid)[1] ?? 0));
}

const statusMb = (key: string) => (pid: number) => {
  const [, kilobytes = 0] = new RegExp(`${key}:\\s+(\\d+)`).exec(readOf(pid, "status")) ?? [];
  return (Number(kilobytes) * 1024) / 1e6;
};

/** Of their children, only what is their own: PostgreSQL's would each count its shared buffers again. */
export const memoryMb = (pids: number[]) =>
  total(pids, statusMb("VmRSS")) + total(childrenOf(pids), statusMb("RssAnon"));
export const peakMemoryMb = (pids: number[]) => total(pids, statusMb("VmHWM"));
export const openFiles = (pids: number[]) => total(pids, (pid) => readdirSync(`/proc/${pid}/fd`).length);

/** With that of their children, living or ended. */
export const cpuSeconds = (pids: number[]) =>
  total([...pids, ...childrenOf(pids)], (pid) => total(statOf(pid).slice(11, 15))) / TICKS_PER_SECOND;
