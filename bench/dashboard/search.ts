import { milliseconds } from "../figures.ts";
import { nameOfJob } from "../large-installation.ts";
import { load, timeInput } from "./probe.ts";
import { median, report } from "./report.ts";
import { contentOf } from "./screens.ts";
import { inTurn, type Stage } from "./stage.ts";

const ROW = ".job-row.row";

export async function measureSearch({ belfry, jobs, rounds, withPage }: Stage): Promise<void> {
  const lone = nameOfJob(jobs - 2);
  const searches = [
    { label: "one job", words: lone, sight: { selector: ROW, text: lone } },
    { label: "an eighth of the jobs", words: "shop", sight: { selector: ROW, text: "shop." } },
    { label: "no job", words: "nowhere", sight: { selector: ".empty", text: "No job matches" } },
  ];
  for (const { label, words, sight } of searches) {
    const answers = await inTurn(3 * rounds, async () => {
      const askedAt = performance.now();
      await belfry.api("GET", `/api/jobs?limit=30&q=${words}`);
      return performance.now() - askedAt;
    });
    report(
      `Search for ${label}: the answer`,
      median(answers),
      "ms",
      100,
      `slowest ${milliseconds(Math.max(...answers))}`,
    );

    // In a new page each time, which remembers no answer.
    const keystrokes = await inTurn(rounds, () =>
      withPage(async (page) => {
        await load(page, "/", contentOf("/"));
        await page.getByLabel("Search jobs").focus();
        await page.waitForLoadState("networkidle");
        const type = async () => {
          // The earlier letters come at once, so that only the last leads to a search.
          await page.keyboard.insertText(words.slice(0, -1));
          await page.keyboard.press(words.slice(-1));
        };
        return timeInput(page, type, sight);
      }),
    );
    report(
      `Search for ${label}: keystroke to rows`,
      median(keystrokes),
      "ms",
      undefined,
      "with the pause for more typing",
    );
  }
}
