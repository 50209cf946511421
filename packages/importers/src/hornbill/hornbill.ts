import { Refusal, readHornbillInstance, within } from "@belfry/model";
import type { Draft } from "../harvest/draft.ts";
import { slug } from "../harvest/names.ts";
import type { Importer } from "../importer.ts";
import { type Entry, readEntry } from "./entry.ts";
import { namesFor } from "./job-names.ts";
import { paramsOf } from "./params.ts";
import { type Remark, Section } from "./section.ts";
import { type Listing, type Member, readTree } from "./tree.ts";

const KEYS = ["APIKey", "InstanceID", "Zone", "Schedule"] as const;

/** Stands where the file leaves a name empty, in a job that arrives disabled. */
const BLANK = "FILL-IN";

/** A shorter one is a stand-in, which would be found in ordinary words. */
const SHORTEST_KEY = 12;

/** What all entries share. */
interface Account {
  instance: string;
  apiKey: string;
  /** What to look for in the parameters. */
  credentials: string[];
  /** The secret is named after it, so that the key of one instance never replaces that of another. */
  owner: string;
  remarks: Remark[];
}

export const hornbill: Importer = {
  recognises: ({ text }) =>
    /^\s*(\{|\/[/*])/.test(text) && /["'“]\s*(InstanceID|CronSchedule|APIParams)\s*["'”]\s*:/i.test(text),

  read({ text }, harvest) {
    const { root, list } = readTree(text);
    const { account, items } = readTop(root, list);
    harvest.hide(account.credentials);
    for (const { level, message, place } of account.remarks) if (level !== "fatal") harvest.note(level, message, place);

    const entries: Entry[] = [];
    for (const item of items) {
      if (item.node.type === "object") entries.push(readEntry(item, list));
      else harvest.note("error", "This is no entry. Write it as an object, with a CronSchedule.", item.place);
    }
    const names = namesFor(entries, account.credentials);
    for (const entry of entries) {
      harvest.entry(entry.place, () => fill(harvest.job(names.get(entry) ?? "", entry.place), entry, account));
    }
  },
};

function readTop(root: Member | undefined, list: Listing): { account: Account; items: Member[] } {
  const top = new Section({}, root ? list(root) : [], KEYS);
  const schedule = top.get("Schedule");
  if (schedule?.node.type !== "array") {
    throw new Refusal("invalid", 'The file has no list of entries. Write it as "Schedule": [{ … }].');
  }
  if (top.get("Zone")) top.remark("info", "Zone is ignored, since the instance is looked up.", top.placeOf("Zone"));
  const instance = top.required("InstanceID") || BLANK;
  const found = within("InstanceID", () => readHornbillInstance(instance));
  const owner = "id" in found ? found.id : found.endpoint.replace(/^.*?\/\/|\/xmlmc$/g, "");
  const apiKey = top.required("APIKey");
  const credentials = apiKey.length < SHORTEST_KEY ? [] : [apiKey];
  return { account: { instance, apiKey, credentials, owner, remarks: top.remarks }, items: list(schedule) };
}

function fill(job: Draft, entry: Entry, account: Account): void {
  for (const { level, message, place } of [
    ...account.remarks.filter(({ level }) => level === "fatal"),
    ...entry.remarks,
  ]) {
    if (level === "fatal") job.disable(message, place);
    else job.note(level, message, place);
  }
  const apiKey = job.sharedSecret(slug(`hornbill-${account.owner}`), "API_KEY", account.apiKey || null);
  job.knownCredentials = account.credentials;
  const params = paramsOf(entry.steps, job);
  job.add({
    description: entry.comments.join("\n"),
    enabled: entry.enabled,
    schedules: [entry.schedule],
    action: {
      type: "hornbill",
      instance: account.instance,
      apiKey,
      service: entry.service || BLANK,
      method: entry.method || BLANK,
      ...(params.length > 0 && { params }),
    },
    overlap: "allow",
    missed: "skip",
  });
}
