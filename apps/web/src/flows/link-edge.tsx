import type { Point } from "@dagrejs/dagre";
import { BaseEdge, type Edge, EdgeLabelRenderer, type EdgeProps } from "@xyflow/react";
import { passageOf } from "./flow-run.ts";
import type { Route } from "./layout.ts";
import { describeLink, type Link, OUTCOMES } from "./links.ts";
import { useShownFlow } from "./shown-flow.ts";

export type LinkEdgeType = Edge<{ link: Link; route?: Route }>;

/** Leaves and reaches each point straight downwards, and ends in an arrowhead. */
function pathThrough(start: Point, points: Point[]): string {
  const curves = points.map(({ x, y }, index) => {
    const before = points[index - 1] ?? start;
    const middle = (before.y + y) / 2;
    return `C${before.x},${middle} ${x},${middle} ${x},${y}`;
  });
  return `M${start.x},${start.y} ${curves.join(" ")} v5`;
}

export function LinkEdge({ data, sourceX, sourceY, targetX, targetY }: EdgeProps<LinkEdgeType>) {
  const { jobs, steps, ahead, opened, open } = useShownFlow();
  if (!data?.route) return null;
  const { link, route } = data;
  const follower = jobs.get(link.follower);
  const passage = steps && follower && passageOf(link, follower, steps, ahead);
  const { word, icon: Icon, tone } = OUTCOMES[link.on];
  const marks = { "data-passage": passage, "aria-current": opened.link === link.id };
  const label = describeLink(link) + (passage && passage !== "open" ? `: ${passage}` : "");
  return (
    <g className={`flow-link ${tone}`} {...marks}>
      <BaseEdge path={pathThrough({ x: sourceX, y: sourceY }, [...route.bends, { x: targetX, y: targetY - 10 }])} />
      <path className="flow-arrow" d={`M${targetX},${targetY} l-4.5,-7 h9 z`} />
      <EdgeLabelRenderer>
        <button
          type="button"
          className={`flow-label nopan ${tone}`}
          style={{ left: route.label.x, top: route.label.y }}
          aria-label={label}
          title={label}
          onClick={(event) => {
            event.stopPropagation();
            open({ link: link.id });
          }}
          {...marks}
        >
          <span>
            <Icon />
            {word}
          </span>
          {link.if && <code className="clip">if {link.if}</code>}
        </button>
      </EdgeLabelRenderer>
    </g>
  );
}
