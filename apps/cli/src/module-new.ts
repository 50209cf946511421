import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join, parse, resolve } from "node:path";
import { BUILT_IN_MODULE, invalidAt, quote, Refusal } from "@belfry/model";
import { DataFolder } from "@belfry/server/data-folder";
import type { Report } from "./terminal/report.ts";

const NAME = /^[A-Za-z0-9][\w-]{0,99}$/;

const scaffold = (
  name: string,
) => `// Belfry loads this file whenever it is saved. These imports are only types, so nothing has to be installed.
import type { Config, Context, Schedules } from "belfry";

// This becomes the job ${name}.onCronDaily, at 03:00. There are also onCronHourly, onCronWeekly and onCronMonthly.
export async function onCronDaily(ctx: Context) {
  ctx.log(\`Hello from \${ctx.run.job}.\`);
  return { slot: ctx.run.slot };
}

// Any exported function can have a schedule of its own.
export const schedules: Schedules = {
  // onCronDaily: { cron: "30 6 * * MON-FRI", timezone: "Europe/Berlin", timeout: "10m" },
};

export const config: Config = {
  // matrix: { system: ["LIVE", "TEST"] },
};
`;

/** Writes a first module where the server looks for one. */
export async function newModule(given: string, flags: { modules?: string; data?: string }): Promise<Report> {
  const name = given.replace(/\.ts$/, "");
  if (!NAME.test(name)) {
    throw invalidAt(
      "",
      `${quote(given)} cannot name a module. Start with a letter, then use letters, digits, - and _.`,
    );
  }
  if (name === BUILT_IN_MODULE.name) throw invalidAt("", `A built-in module is named "${name}". Choose another name.`);
  if (flags.modules === "") throw invalidAt("--modules", "This must not be empty. Give a folder.");
  const chosen = flags.modules ?? process.env.BELFRY_MODULES;
  const folder = chosen ? resolve(chosen) : DataFolder.locate(flags.data, process.env).file("modules");
  // The data folder may be made here too, and is its owner's alone.
  await mkdir(folder, { recursive: true, mode: chosen ? undefined : 0o700 });

  const taken = (await readdir(folder)).find((entry) => parse(entry).name === name);
  if (taken) throw new Refusal("conflict", `${join(folder, taken)} is already there. Edit it, or choose another name.`);
  const file = join(folder, `${name}.ts`);
  await writeFile(file, scaffold(name), { flag: "wx" });
  const next = `A server that watches this folder loads it at once, and makes the job ${name}.onCronDaily.`;
  return { data: { file }, lines: () => [`Wrote ${file}.`, next] };
}
