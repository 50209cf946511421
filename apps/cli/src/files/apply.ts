import { readDocument } from "@belfry/importers";
import { type Applied, faultsUnder, invalidAt, type Planned, Refusal } from "@belfry/model";
import { ApiClient, type ClientFlags } from "../client/api-client.ts";
import type { Report } from "../terminal/report.ts";
import { missingValues, storedInWords } from "./changes.ts";
import { faultReport, locateFaults } from "./findings.ts";
import { planInWords } from "./plan.ts";
import { type Input, readInput } from "./read-input.ts";

export interface ApplyFlags extends ClientFlags {
  plan?: boolean;
  prune?: boolean;
  source?: string;
}

function refused({ shownAs, text }: Input, error: unknown): Report {
  return faultReport(locateFaults(shownAs, text, faultsUnder("", error)), "Nothing was changed.");
}

async function send(document: unknown, source: string | undefined, flags: ApplyFlags): Promise<Report> {
  const api = new ApiClient(flags);
  const query = { source, prune: flags.prune };
  if (flags.plan) {
    const planned = await api.post<Planned>("/api/apply/check", document, query);
    const lines = flags.json ? [] : await planInWords(planned);
    return { data: planned, lines: () => lines, remarks: missingValues(planned) };
  }
  const applied = await api.post<Applied>("/api/apply", document, query);
  return { data: applied, lines: () => storedInWords(applied, "Applied"), remarks: missingValues(applied) };
}

/** And not in a flag, in the environment or in the state of the server. */
const liesInFile = (error: unknown) =>
  error instanceof Refusal && error.details.faults?.every(({ path }) => !/^(source|prune|BELFRY_|--)/.test(path));

export async function apply(path: string, flags: ApplyFlags): Promise<Report> {
  const input = await readInput(path);
  if (input.from !== "belfry") {
    const remedy = 'Store it with "belfry import --apply", or watch it with "belfry serve --jobs".';
    throw invalidAt(input.shownAs, `This is a ${input.from} file, and not in Belfry's own format. ${remedy}`);
  }
  const source = flags.source ?? input.realPath;
  if (flags.prune && source === undefined) {
    throw invalidAt("--prune", "A pipe has no path to tell which jobs are its own. Give it a name with --source.");
  }

  let document: unknown;
  try {
    document = readDocument(input.text);
  } catch (error) {
    return refused(input, error);
  }
  return send(document, source, flags).catch((error) => {
    if (liesInFile(error)) return refused(input, error);
    throw error;
  });
}
