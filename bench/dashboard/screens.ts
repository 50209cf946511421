import type { Page, Run } from "../../packages/model/src/index.ts";
import { nameOfJob } from "../large-installation.ts";
import { load, type Sight } from "./probe.ts";
import { median, report } from "./report.ts";
import { inTurn, type Stage } from "./stage.ts";
import { watchTraffic } from "./traffic.ts";

/** The content of the screens that have much on a large installation. */
const CONTENT: Record<string, string> = {
  "/": ".job-row.row",
  "/runs": ".run-row.row",
  "/timeline": ".lane",
  "/nodes": "tbody tr",
  "/audit": ".audit-row.row",
};
/** The others show a list, a form, or that there is nothing yet. */
const ANY_CONTENT = ":is(.row, .card, .empty, .page-section, .setting-group, [role=log], textarea)";

/** Nothing is still loading, and no read has failed. */
export const contentOf = (path: string, selector = CONTENT[path] ?? ANY_CONTENT): Sight => ({
  selector: `#screen ${selector}`,
  without: "[role=progressbar], .empty :is(.lucide-circle-alert, .lucide-triangle-alert, .lucide-unplug)",
});

async function measureScreen(stage: Stage, label: string, path: string, sight = contentOf(path)): Promise<void> {
  const rounds = await inTurn(stage.rounds, () =>
    stage.withPage(async (page) => {
      const traffic = await watchTraffic(page, stage.belfry);
      const { from, at } = await load(page, path, sight);
      // Or what this page has asked for would slow down the next.
      await traffic.settled();
      return { ms: at - from, ...traffic.soFar() };
    }),
  );
  const ms = median(rounds.map((round) => round.ms));
  const middle = rounds.find((round) => round.ms === ms);
  report(label, ms, "ms", 1000, middle?.summary);
  if (stage.requests) console.log(middle?.listing);
}

/** Each screen is opened by its address, with an empty cache: a click in the navigation has less to do. */
export async function measureScreens(stage: Stage): Promise<void> {
  const screens = await stage.withPage(async (page) => {
    await load(page, "/", contentOf("/"));
    const links = page.getByRole("navigation", { name: "Screens" }).getByRole("link");
    return links.evaluateAll((all: HTMLAnchorElement[]) => all.map(({ text, pathname }) => ({ text, pathname })));
  });
  for (const { text, pathname } of screens) await measureScreen(stage, text, pathname);
  await measureScreen(stage, "Timeline, with the load", "/timeline", contentOf("/timeline", ".load-bars"));

  // The first jobs have the longest histories.
  const job = nameOfJob(0);
  const [run] = (await stage.belfry.api<Page<Run>>("GET", `/api/runs?job=${job}&limit=1`)).items;
  await measureScreen(stage, "A job's page", `/jobs/${job}`, contentOf("", ".run-chart"));
  await measureScreen(stage, "A run", `/runs/${run?.id}`, contentOf("", ".log-row"));
}
