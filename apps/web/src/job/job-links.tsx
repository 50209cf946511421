import type { JobView } from "@belfry/model";
import { Link } from "@tanstack/react-router";
import { CornerDownRight } from "lucide-react";
import { FlowLink } from "../run/flow-link.tsx";
import { Fact, Section } from "../ui/facts.tsx";
import { Only } from "../ui/only.tsx";
import { useIsJobPage } from "./open-run.ts";
import { OUTCOME_WORDS } from "./policy-words.ts";

function JobLink({ job }: { job: string }) {
  return useIsJobPage() ? (
    <Link to="/jobs/$name" params={{ name: job }} className="link">
      {job}
    </Link>
  ) : (
    <Link to="." search={(search): object => ({ ...search, job })} className="link">
      {job}
    </Link>
  );
}

export function JobLinks({ job: { name, after, join, followers } }: { job: JobView }) {
  const addFollower = (
    <Only for="admin">
      <Link to="/jobs/new" search={{ after: name }} className="button">
        <CornerDownRight />
        Add a follower
      </Link>
    </Only>
  );
  if (after.length + followers.length === 0) {
    return (
      <Section title="Flow">
        <div className="actions">
          <p className="muted spring">It follows no job, and none follows it.</p>
          {addFollower}
        </div>
      </Section>
    );
  }
  const afterWords = after.length === 1 ? "After" : `After ${join} of`;
  return (
    <Section title="Flow">
      <dl className="facts">
        <Fact label={afterWords}>
          {after.length > 0 &&
            after.map((link, index) => (
              <p key={index}>
                <JobLink job={link.job} /> {OUTCOME_WORDS[link.on]}
                {link.if && (
                  <>
                    , if <code>{link.if}</code>
                  </>
                )}
              </p>
            ))}
        </Fact>
        <Fact label="Followed by">
          {followers.length > 0 &&
            followers.map((follower) => (
              <p key={follower}>
                <JobLink job={follower} />
              </p>
            ))}
        </Fact>
      </dl>
      <div className="actions">
        <FlowLink job={name} />
        {addFollower}
        <Only for="admin">
          <Link to="/transfer" search={{ flow: name }} className="button">
            Export…
          </Link>
        </Only>
      </div>
    </Section>
  );
}
