import { isActive, type Run } from "@belfry/model";
import { inertLine } from "../terminal/inert.ts";
import { stderr, stdout } from "../terminal/outlet.ts";
import { ApiClient, type ClientFlags, segment } from "./api-client.ts";
import { follow, readLog } from "./follow.ts";
import { LogPrinter } from "./log-printer.ts";
import { standingOf } from "./run-words.ts";

async function printSoFar(api: ApiClient, id: string, printer: LogPrinter): Promise<void> {
  for (let more = true; more && !printer.outlet.isClosed;) {
    const page = await readLog(api, id, printer);
    await printer.print(page);
    if (page.unfinished) await printer.printUnfinished(page.unfinished);
    more = page.more;
  }
}

export async function logs(id: string, flags: ClientFlags & { follow?: boolean }): Promise<void> {
  const api = new ApiClient(flags);
  const printer = new LogPrinter(stdout, flags.json ? "json" : "text");
  // Asked for first, so that a server which is not there at all is not waited for.
  let run = await api.get<Run>(`/api/runs/${segment(id)}`);
  if (flags.follow) run = await follow(api, id, printer);
  else await printSoFar(api, id, printer);
  if (stdout.isClosed || (run.status === "succeeded" && !flags.follow)) return;
  const hint = isActive(run.status) ? " Add --follow for the rest of its log." : "";
  await stderr.print([inertLine(standingOf(run) + hint)]);
}
