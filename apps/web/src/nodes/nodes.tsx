import type { NodeState, NodeView } from "@belfry/model";
import { useMutation, useQuery } from "@tanstack/react-query";
import { CircleCheck, CirclePause, Power, Unplug } from "lucide-react";
import { reads } from "../api/reads.ts";
import { at, request } from "../api/request.ts";
import { Time } from "../time/times.tsx";
import { Button } from "../ui/buttons.tsx";
import { askToConfirm } from "../ui/confirm.tsx";
import { formatCount } from "../ui/counts.ts";
import { Only } from "../ui/only.tsx";
import { PageSection } from "../ui/page-section.tsx";
import { type Look, StatusLabel } from "../ui/status.tsx";
import { Table } from "../ui/table.tsx";

const NODE_STATES: Record<NodeState, Look> = {
  up: { word: "Up", icon: CircleCheck, tone: "good" },
  draining: { word: "Draining", icon: CirclePause, tone: "warn" },
  stopped: { word: "Stopped", icon: Power, tone: "muted" },
  lost: { word: "Lost", icon: Unplug, tone: "bad" },
};

const isAway = ({ state }: NodeView) => state === "stopped" || state === "lost";

function State({ state, primary, running }: NodeView) {
  const look = NODE_STATES[state];
  return (
    <span className="actions">
      <StatusLabel {...look} word={state === "draining" && running === 0 ? "Drained" : look.word} />
      {primary && <span className="tag">Primary</span>}
    </span>
  );
}

function DrainButton({ name, state }: NodeView) {
  const [word, step] = state === "draining" ? ["Resume", "resume"] : ["Drain", "drain"];
  const { mutate } = useMutation({ mutationFn: () => request("POST", at`/nodes/${name}/${step}`) });
  return (
    <Button aria-label={`${word} ${name}`} onClick={() => mutate()}>
      {word}
    </Button>
  );
}

const askToForget = ({ name }: NodeView) =>
  askToConfirm({
    title: `Forget the node ${name}?`,
    text: "Its waiting runs of jobs for all nodes are skipped. Jobs that name it go on waiting. It is listed again when it starts.",
    submitLabel: "Forget",
    danger: true,
    onSubmit: () => request("DELETE", at`/nodes/${name}`),
  });

export function Nodes() {
  return (
    <PageSection
      title="Nodes"
      about="The servers that execute runs. Drain one before an upgrade: it finishes its runs and starts no more."
    >
      <Table
        title="Nodes"
        query={useQuery(reads.nodes)}
        columns={{
          State: (node) => <State {...node} />,
          Running: (node) => formatCount(node.running),
          Serves: ({ queues }) => queues?.join(", ") ?? <span className="muted">All queues</span>,
          Started: (node) => <Time at={node.startedAt} />,
          // Heartbeats are not sent to the page, but a node that falls silent changes its state.
          "Last seen": (node) => (isAway(node) ? <Time at={node.lastSeenAt} /> : "Just now"),
        }}
        buttons={(node) =>
          isAway(node) ? (
            <Only for="admin">
              <Button aria-label={`Forget ${node.name}`} onClick={() => askToForget(node)}>
                Forget
              </Button>
            </Only>
          ) : (
            <Only for="operator">
              <DrainButton {...node} />
            </Only>
          )
        }
      />
    </PageSection>
  );
}
