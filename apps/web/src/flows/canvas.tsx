import "@xyflow/react/base.css";
import "./canvas.css";
import { useMutation } from "@tanstack/react-query";
import { Background, type Connection, Panel, ReactFlow, useReactFlow } from "@xyflow/react";
import { Minus, Plus, Scan } from "lucide-react";
import { useMemo, useRef } from "react";
import { IconButton } from "../ui/buttons.tsx";
import { useMay } from "../ui/may.ts";
import { useFlowAddress } from "./flow-address.ts";
import { HANDLES, JobNode } from "./job-node.tsx";
import { layOut, NODE } from "./layout.ts";
import { LinkEdge, type LinkEdgeType } from "./link-edge.tsx";
import { type Link, type Outcome, saveLink } from "./links.ts";
import { useShownFlow } from "./shown-flow.ts";
import { useFraming } from "./use-framing.ts";
import { Wayfinding } from "./wayfinding.tsx";

const NODE_TYPES = { job: JobNode };
const EDGE_TYPES = { link: LinkEdge };

/** Past this many jobs, those out of view are not drawn, and a list leads to each. */
const LARGE_FLOW = 30;

function draw(names: string[], links: Link[]) {
  const layout = layOut(names, links);
  const nodes = [...layout.centres]
    // The order in which Tab visits them.
    .sort(([, a], [, b]) => a.y - b.y || a.x - b.x)
    .map(([id, { x, y }]) => {
      const position = { x: x - NODE.width / 2, y: y - NODE.height / 2 };
      return { id, type: "job", position, ...NODE, measured: NODE, handles: HANDLES, ariaLabel: id, data: {} };
    });
  const edges = links.map(
    (link): LinkEdgeType => ({
      id: link.id,
      type: "link",
      source: link.job,
      sourceHandle: link.on,
      target: link.follower,
      data: { link, route: layout.routes.get(link.id) },
    }),
  );
  return { layout, nodes, edges };
}

export function Canvas() {
  const { jobs, links, opened, open } = useShownFlow();
  const { anchor, beside, showChanged } = useFlowAddress();
  const { zoomIn, zoomOut, fitView } = useReactFlow();
  const frame = useRef<HTMLDivElement>(null);

  // Jobs are read again with each run, and laid out again only if their shape has changed.
  const shape = JSON.stringify([[...jobs.keys()], links]);
  const { layout, nodes, edges } = useMemo(() => draw(...(JSON.parse(shape) as [string[], Link[]])), [shape]);
  useFraming(frame, layout, opened.job ?? opened.edit ?? opened.from ?? beside.at(-1), anchor);

  const connect = useMutation({
    async mutationFn({ source, sourceHandle, target }: Connection) {
      const follower = jobs.get(target);
      if (follower) await saveLink(follower, { added: { job: source, on: sourceHandle as Outcome } });
    },
    onSuccess: () => showChanged(),
  });

  const mayEdit = useMay("admin");
  const isLarge = jobs.size > LARGE_FLOW;
  return (
    <div className="flow-canvas" ref={frame}>
      <ReactFlow
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        onConnect={(connection) => connect.mutate(connection)}
        isValidConnection={({ source, target }) => source !== target}
        onEdgeClick={(_, edge) => open({ link: edge.id })}
        nodesConnectable={mayEdit}
        connectOnClick={false}
        nodesDraggable={false}
        elementsSelectable={false}
        edgesFocusable={false}
        deleteKeyCode={null}
        panActivationKeyCode={null}
        zoomOnDoubleClick={false}
        panOnScroll
        minZoom={0.02}
        maxZoom={1.5}
        onlyRenderVisibleElements={isLarge}
        attributionPosition="bottom-right"
      >
        <Background gap={20} />
        <Panel position="bottom-left" className="flow-zoom">
          <IconButton icon={Plus} label="Zoom in" onClick={() => zoomIn()} />
          <IconButton icon={Minus} label="Zoom out" onClick={() => zoomOut()} />
          <IconButton icon={Scan} label="Show the whole flow" onClick={() => fitView({ maxZoom: 1 })} />
        </Panel>
        {isLarge && <Wayfinding />}
        {mayEdit && links.length === 0 && (
          <Panel position="top-center" className="flow-hint muted">
            Add a job, then drag from <b>success</b>, <b>failure</b> or <b>end</b> onto the job that is to follow.
          </Panel>
        )}
      </ReactFlow>
    </div>
  );
}
