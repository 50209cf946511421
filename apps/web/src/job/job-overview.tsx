import type { Action, JobView } from "@belfry/model";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { reads } from "../api/reads.ts";
import { Upcoming } from "../time/upcoming.tsx";
import { Fact, JsonSection, Section } from "../ui/facts.tsx";
import { JobAlerts } from "./job-alerts.tsx";
import { JobHook } from "./job-hook.tsx";
import { JobLinks } from "./job-links.tsx";
import { JobOwner } from "./job-owner.tsx";
import { causeOf } from "./job-state.tsx";
import { NODE_WORDS, POLICY_WORDS } from "./policy-words.ts";

const quotedIfNeeded = (word: string) => (/^[\w./=:-]+$/.test(word) ? word : JSON.stringify(word));

function What({ action }: { action: Action }) {
  switch (action.type) {
    case "http":
      return (
        <Section title="Request">
          <pre className="code">{`${action.method} ${action.url}`}</pre>
          {action.callback && <p className="muted">After the reply, the run waits for its callback.</p>}
        </Section>
      );
    case "command":
      return (
        <Section title="Command">
          <pre className="code">{action.run ?? action.argv?.map(quotedIfNeeded).join(" ")}</pre>
        </Section>
      );
    case "module":
      return (
        <Section title="Module">
          <pre className="code">{`${action.module}.${action.method}(${JSON.stringify(action.args ?? []).slice(1, -1)})`}</pre>
        </Section>
      );
    case "hornbill":
      return (
        <Section title="Hornbill call">
          <pre className="code">{`${action.service}::${action.method}`}</pre>
          <p className="muted description">On {action.instance}</p>
        </Section>
      );
    case "heartbeat":
      return (
        <Section title="Heartbeat">
          <p>Expects a ping within {action.grace} of each slot.</p>
        </Section>
      );
    case "approval":
      return (
        <Section title="Approval">
          <p className="description">{action.message || "Waits for a yes or a no."}</p>
        </Section>
      );
  }
}

function When({ job }: { job: JobView }) {
  const hasSlots = job.enabled && job.schedules.length > 0;
  const { data } = useQuery({ ...reads.upcoming(job), enabled: hasSlots, placeholderData: keepPreviousData });
  // What follows the next slot of a fixed delay depends on how long that run takes.
  const waitsForFinish = job.schedules.some((schedule) => schedule.afterFinish);
  const preview = waitsForFinish ? job.nextRunAt && { next: [job.nextRunAt], clockChange: null } : data;
  return (
    <Section title="When">
      <p>
        {job.scheduleText} {hasSlots && <span className="muted">· {job.timezone}</span>}
      </p>
      {!job.enabled && <p className="muted">The job is disabled, so it has no slots.</p>}
      {hasSlots && job.paused && <p className="warn">While the job is paused, its slots are skipped.</p>}
      {hasSlots && preview && <Upcoming preview={preview} />}
    </Section>
  );
}

export function JobOverview({ job }: { job: JobView }) {
  const cause = causeOf(job);
  return (
    <div className="padded">
      {cause && <p className={`callout ${cause.tone}`}>{cause.text}</p>}
      {job.warning && <p className="callout warn">{job.warning}</p>}
      {job.description && <p className="description">{job.description}</p>}
      {job.tags.length > 0 && (
        <div className="actions">
          {job.tags.map((tag) => (
            <Link key={tag} to="/" search={{ tag, job: job.name }} className="tag">
              {tag}
            </Link>
          ))}
        </div>
      )}
      {job.source && <JobOwner source={job.source} />}
      <What action={job.action} />
      <When job={job} />
      <JobLinks job={job} />
      {job.hook && <JobHook job={job} hook={job.hook} />}
      <JsonSection title="Parameters" value={job.params} />
      <JsonSection title="Matrix" value={job.matrix} />
      <JobAlerts job={job} />
      <Section title="Policies">
        <dl className="facts">
          <Fact label="If still running">{POLICY_WORDS.overlap[job.overlap]}</Fact>
          <Fact label="Missed slots">
            {POLICY_WORDS.missed[job.missed]}
            {job.missedWithin && `, within ${job.missedWithin}`}
          </Fact>
          <Fact label="After a crash">{POLICY_WORDS.onCrash[job.onCrash]}</Fact>
          <Fact label="Timeout">{job.timeout}</Fact>
          <Fact label="Attempts">
            {job.retry && job.retry.attempts > 1 && `Up to ${job.retry.attempts}, the second after ${job.retry.delay}`}
          </Fact>
          <Fact label="Jitter">{job.jitter !== "0s" && job.jitter}</Fact>
          <Fact label="Queue">{job.queue}</Fact>
          <Fact label="Node">{NODE_WORDS.get(job.node) ?? job.node}</Fact>
        </dl>
      </Section>
    </div>
  );
}
