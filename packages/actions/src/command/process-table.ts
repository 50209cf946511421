import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export interface ProcessEntry {
  pid: number;
  group: number;
  /** The pid of the process that leads its session; where the system does not tell that, its process group. */
  leader: number;
  /** Tells it from any other process that had or will have its pid, across reboots too. */
  birth: string;
}

/** The processes that are alive. Zombies are not: in a container, nothing may ever reap them. */
interface ProcessTable {
  all(): ProcessEntry[];
  find(pid: number): ProcessEntry | undefined;
  /** Whether it was started with this `NAME=value`, as far as the system tells. */
  hasVariable(pid: number, assignment: string): boolean;
}

/** Empty for a process that has just ended, or that is not ours to read. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch (error) {
    if (/^(ENOENT|ESRCH|EACCES|EPERM)$/.test((error as NodeJS.ErrnoException).code ?? "")) return "";
    throw error;
  }
}

let bootId: string | undefined;

const procTable: ProcessTable = {
  all: () => readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) && procTable.find(Number(name))) || []),
  find(pid) {
    const stat = readProc(`${pid}/stat`);
    // Counted from the state, which follows the program's name in brackets: see proc(5).
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    if (stat === "" || fields[0] === "Z" || fields[0] === "X") return undefined;
    bootId ??= readProc("sys/kernel/random/boot_id").trim();
    return { pid, group: Number(fields[2]), leader: Number(fields[3]), birth: `${bootId}/${fields[19]}` };
  },
  hasVariable: (pid, assignment) => readProc(`${pid}/environ`).split("\0").includes(assignment),
};

const psTable: ProcessTable = {
  all() {
    const columns = ["pid=", "pgid=", "stat=", "lstart="].flatMap((column) => ["-o", column]);
    const listing = execFileSync("/bin/ps", ["-A", ...columns], { encoding: "utf8", env: { TZ: "UTC" } });
    return [...listing.matchAll(/^ *(\d+) +(\d+) +[^Z ]\S* +(.+?) *$/gm)].map(([, pid, group, birth = ""]) => ({
      pid: Number(pid),
      group: Number(group),
      leader: Number(group),
      birth,
    }));
  },
  find: (pid) => psTable.all().find((entry) => entry.pid === pid),
  hasVariable: () => false,
};

export const processTable = process.platform === "linux" ? procTable : psTable;
