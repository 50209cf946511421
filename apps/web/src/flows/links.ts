import type { After, JobView } from "@belfry/model";
import { Check, CornerDownRight, X } from "lucide-react";
import { at, expecting, request } from "../api/request.ts";
import type { Look } from "../ui/status.tsx";

export type Outcome = After["on"];

export const OUTCOMES: Record<Outcome, Look> = {
  success: { word: "on success", icon: Check, tone: "good" },
  failure: { word: "on failure", icon: X, tone: "bad" },
  end: { word: "on end", icon: CornerDownRight, tone: "muted" },
};

export const OUTCOME_NAMES = Object.keys(OUTCOMES) as Outcome[];

/** One entry of a job's `after`. */
export interface Link extends After {
  id: string;
  follower: string;
}

/** Made of all that the entry says, so that one which someone else changed is not taken for the same. */
const idOf = (follower: string, after: After) => [after.job, after.on, follower, after.if ?? ""].join(" ").trim();

export function linksOf(jobs: JobView[]): Link[] {
  const links = jobs.flatMap(({ name, after }) =>
    after.map((entry) => ({ ...entry, follower: name, id: idOf(name, entry) })),
  );
  return [...new Map(links.map((link) => [link.id, link])).values()];
}

export const describeLink = (link: Link) =>
  `${link.job} to ${link.follower} ${OUTCOMES[link.on].word}${link.if ? ` if ${link.if}` : ""}`;

/** Takes `removed` out of what a job follows and puts `added` in, unless the job has changed since it was read. */
export function saveLink(follower: JobView, { removed, added }: { removed?: Link; added?: After }) {
  const { name, revision } = follower;
  const entries = follower.after.flatMap((entry) => (idOf(name, entry) === removed?.id ? (added ?? []) : entry));
  if (added) entries.push(added);
  const after = [...new Map(entries.map((entry) => [idOf(name, entry), entry])).values()];
  return request("PUT", at`/jobs/${name}`, { ...follower, after }, expecting(revision));
}
