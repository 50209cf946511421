import { BUILT_IN_MODULE, didYouMean, type ModuleAction, quote } from "@belfry/model";
import type { Harvest } from "../harvest/harvest.ts";
import type { Importer } from "../importer.ts";
import { moduleAction } from "../module-action.ts";
import { parametersOf } from "./parameters.ts";
import { PLACEHOLDER, Properties } from "./properties.ts";
import { schedulesOf } from "./schedules.ts";
import { readSettings } from "./settings.ts";

const FIELDS = ["impl", "start", "end", "dailyStart", "dailyEnd", "interval", "scheduleAfterExec", "parameter"];
const JOB_KEY = new RegExp(`^job\\.(.+)\\.(?:${FIELDS.join("|")})$`, "i");
const KNOWN_KEY =
  /^[^\S\n]*(job\.(enable|parallelism|\S+\.(impl|interval))|instanceName|browser\.type)[^\S\n]*[=:\s]/im;
const RESTART_BROWSER = /^org\.kquiet\.jobscheduler\.(\w+\.)*RestartBrowser$/i;
const RESTART_ACTION: ModuleAction = { type: "module", module: BUILT_IN_MODULE.name, method: "restartBrowser" };

interface JobEntry {
  name: string;
  line: number;
  enabled: boolean;
}

export const kquiet: Importer = {
  recognises: ({ text }) => KNOWN_KEY.test(text),

  read({ text }, harvest) {
    const properties = new Properties(text, harvest);
    harvest.hide(properties.credentials);
    const queue = readSettings(properties, harvest);
    const entries = listJobs(properties, harvest);
    for (const entry of entries) harvest.entry({ line: entry.line }, () => readJob(entry, properties, queue, harvest));

    const isOfJob = new Map(entries.map(({ name }) => [name.toLowerCase(), name]));
    for (const { key, line } of properties.unused) {
      // A line without "=" may be the tail of a value, and so of a credential.
      if (!/^[\w-]+(\.[\w-]+)+$/.test(key))
        harvest.note("warning", "This line sets no key that Belfry reads.", { line });
      else if (!JOB_KEY.test(key)) {
        const [, name = "", field = ""] = /^job\.(.+)\.([^.]+)$/i.exec(key) ?? [];
        const hint = isOfJob.has(name.toLowerCase()) ? didYouMean(field, FIELDS) : "";
        harvest.note("warning", `${quote(key)} is not a key of the scheduler, and is left out.${hint}`, { line });
      }
    }
  },
};

function listJobs(properties: Properties, harvest: Harvest): JobEntry[] {
  const jobs = new Map<string, JobEntry>();
  for (const { key, line } of properties.all) {
    const [, name] = JOB_KEY.exec(key) ?? [];
    if (name && !jobs.has(name.toLowerCase())) jobs.set(name.toLowerCase(), { name, line, enabled: false });
  }
  const place = { line: properties.find("job.enable")?.line };
  const listed = harvest.entry(place, () => properties.get("job.enable"))?.value.split(",") ?? [];
  for (const name of listed.map((each) => each.trim()).filter(Boolean)) {
    const job = jobs.get(name.toLowerCase());
    if (job) job.enabled = true;
    else harvest.note("error", `job.enable lists ${quote(name)}, but no key describes that job.`, place);
  }
  return [...jobs.values()];
}

function readJob({ name, line, enabled }: JobEntry, properties: Properties, queue: string, harvest: Harvest): void {
  const job = harvest.job(name, { line });
  job.knownCredentials = properties.credentials;
  if (!enabled) job.note("info", "job.enable does not list it, so it arrives disabled.");
  const get = (field: string) => {
    const property = properties.get(`job.${name}.${field}`, name);
    const open = property?.value.match(PLACEHOLDER)?.join(", ");
    if (open) job.disable(`No key fills in ${open}. Put the value in its place.`, { line: property?.line });
    return property;
  };
  const schedules = schedulesOf(get, job);
  const { args, ...params } = parametersOf(get("parameter"), job);
  const impl = get("impl")?.value;
  if (!impl) job.disable("It has no impl, so the file alone never ran it. Write a module of its name.");
  const type = impl && !impl.includes("${") ? impl : job.name;
  job.add({
    enabled,
    schedules,
    action: RESTART_BROWSER.test(type) ? RESTART_ACTION : moduleAction(job, type, "run", args),
    ...params,
    queue,
    // At a fixed rate, a run that is due during a slow one starts as soon as that ends.
    overlap: schedules[0]?.afterFinish ? "skip" : "queue",
    missed: "skip",
  });
}
