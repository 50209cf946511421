import { bundles } from "./bundles.ts";
import { callbacks } from "./callbacks.ts";
import { chain } from "./chain.ts";
import { crontab } from "./crontab.ts";
import { history } from "./history.ts";
import { commands, modules } from "./starts.ts";

export const FEATURES = { commands, modules, chain, callbacks, bundles, import: crontab, history };
