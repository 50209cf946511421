import { readdirSync, readFileSync } from "node:fs";

const TICKS_PER_SECOND = 100;

const total = (pids: number[], of: (pid: number) => number) => pids.reduce((sum, pid) => sum + of(pid), 0);

function statusMb(pid: number, key: string): number {
  const [, kilobytes] = new RegExp(`${key}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8")) ?? [];
  return (Number(kilobytes) * 1024) / 1e6;
}

// These read /proc, so they need Linux.
export const memoryMb = (pids: number[]) => total(pids, (pid) => statusMb(pid, "VmRSS"));
export const peakMemoryMb = (pids: number[]) => total(pids, (pid) => statusMb(pid, "VmHWM"));
export const openFiles = (pids: number[]) => total(pids, (pid) => readdirSync(`/proc/${pid}/fd`).length);

export function cpuSeconds(pids: number[]): number {
  return total(pids, (pid) => {
    const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /s, "").split(" ").slice(11);
    return (Number(user) + Number(system)) / TICKS_PER_SECOND;
  });
}
