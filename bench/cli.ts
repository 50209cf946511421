import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { belfryCommand, startBelfry } from "../test/support/belfry-process.ts";
import { machine, milliseconds, percentile, wholeNumber } from "./figures.ts";

const { rounds, lines } = new Command("npm run bench -- cli")
  .description("Measures how long the belfry command takes, from its start to its exit.")
  .option("--rounds <count>", "the figures are the medians of this many", wholeNumber, 7)
  .option("--lines <count>", "the length of the large crontab", wholeNumber, 10_000)
  .parse()
  .opts<{ rounds: number; lines: number }>();

const folder = mkdtempSync(join(tmpdir(), "belfry-bench-"));
const belfry = await startBelfry();

/** Few lines share a schedule, so that few answers are remembered. */
function crontab(length: number): string {
  const line = (n: number) =>
    `${n % 60} ${Math.floor(n / 60) % 24} * * ${Math.floor(n / 1440) % 7} /opt/task-${n} --quiet\n`;
  const file = join(folder, `crontab-${length}`);
  writeFileSync(file, Array.from({ length }, (_, n) => line(n)).join(""));
  return file;
}

/** The shell times the whole process, all threads included, and only that. */
function time(argv: string[], output = join(folder, "output")) {
  const script = 'TIMEFORMAT="%R %U %S"; time "$@" > "$OUTPUT" 2> "$OUTPUT.errors"';
  // Nothing is inherited: NODE_EXTRA_CA_CERTS alone can triple the time that Node takes to start.
  const env = { PATH: process.env.PATH, BELFRY_DATA: belfry.dataDir, OUTPUT: output };
  const { status, stderr } = spawnSync("bash", ["-c", script, "bash", ...argv], {
    env,
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw new Error(`${argv.join(" ")} exited with ${status}.`);
  const [wall = 0, user = 0, system = 0] = stderr.split(" ").map((seconds) => 1000 * Number(seconds));
  return { wall, cpu: user + system };
}

function measure(label: string, args: string[], argv = [...belfryCommand(), ...args]): void {
  const timings = Array.from({ length: rounds }, () => time(argv));
  const median = (figure: "wall" | "cpu") =>
    milliseconds(
      percentile(
        timings.map((each) => each[figure]),
        50,
      ),
    );
  console.log(`${label.padEnd(44)}${median("wall").padStart(10)}${median("cpu").padStart(10)}`);
}

function measureFiles(length: number): void {
  const [file, yaml] = [crontab(length), join(folder, "jobs.yaml")];
  const size = length.toLocaleString("en-US");
  measure(`import, ${size} lines`, ["import", file]);
  measure(`import --json, ${size} lines`, ["import", file, "--json"]);
  time([...belfryCommand(), "import", file], yaml);
  measure(`validate, ${size} jobs`, ["validate", yaml]);
  measure(`apply --plan, ${size} jobs`, ["apply", yaml, "--plan"]);
  time([...belfryCommand(), "apply", yaml]);
  measure(`ls, ${size} jobs`, ["ls"]);
  measure(`export, ${size} jobs`, ["export"]);
}

try {
  console.log(`${machine()}\nMedians of ${rounds} rounds. The CPU time is the command's, without the server's.\n`);
  console.log(`${"".padEnd(44)}${"wall".padStart(10)}${"CPU".padStart(10)}`);
  measure("Node, doing nothing", [], [process.execPath, "-e", "0"]);
  measure("--help", ["--help"]);
  measure("next", ["next", "*/15 9-17 * * MON-FRI", "--timezone", "Europe/Berlin"]);
  await belfry.api("PUT", "/api/jobs/nothing", { action: { type: "command", run: "true" } });
  measure("run --follow, of `true`", ["run", "nothing", "--follow"]);
  measure("runs", ["runs"]);
  measureFiles(10);
  measureFiles(lines);
} finally {
  await belfry.dispose();
  rmSync(folder, { recursive: true, force: true });
}
