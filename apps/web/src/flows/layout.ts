import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from "@dagrejs/dagre";
import { type Link, OUTCOME_NAMES } from "./links.ts";

export const NODE = { width: 248, height: 104 };

export interface Route {
  label: Point;
  /** What the line passes through between its two jobs. */
  bends: Point[];
}

export interface Layout {
  width: number;
  height: number;
  centres: Map<string, Point>;
  routes: Map<string, Route>;
}

/** dagre's inner points alternate between a gap and a row of jobs. A line keeps straight while it passes a row. */
function bendsOf(points: Point[]): Point[] {
  const offsets = (index: number) => (index % 2 === 0 ? [0] : [-NODE.height / 2, NODE.height / 2]);
  return points.slice(1, -1).flatMap(({ x, y }, index) => offsets(index).map((offset) => ({ x, y: y + offset })));
}

/** dagre knows nothing of handles. If most lines leave against their order, the mirror image has fewer crossings. */
function crossesHandles(links: Link[], xOf: (link: Link) => number): boolean {
  const handleOf = (link: Link) => OUTCOME_NAMES.indexOf(link.on);
  let agreement = 0;
  for (const one of links) {
    for (const other of links) {
      if (one.job === other.job) agreement += Math.sign((handleOf(one) - handleOf(other)) * (xOf(one) - xOf(other)));
    }
  }
  return agreement < 0;
}

/** dagre has objects with these keys for each row. A key that is a number would make each as long as an array. */
const keyOf = (job: string) => `job ${job}`;

const edgeOf = ({ job, follower, id }: Link) => ({ v: keyOf(job), w: keyOf(follower), name: id });

/** From top to bottom, which also suits a phone and leaves room for the inspector. */
export function layOut(names: string[], links: Link[]): Layout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ nodesep: 36, edgesep: 16, ranksep: 64 });
  const ordered = OUTCOME_NAMES.flatMap((on) => links.filter((link) => link.on === on));
  for (const name of names) graph.setNode(keyOf(name), { ...NODE });
  for (const link of ordered) {
    const size = link.if ? { width: 220, height: 38 } : { width: 92, height: 20 };
    graph.setEdge(edgeOf(link), { ...size, labelpos: "c", weight: link.on === "success" ? 4 : 1 });
  }
  // In a tree no lines cross, and the search for a better order is the dearest part of a long chain's layout.
  const isTree = new Set(links.map(({ follower }) => follower)).size === links.length;
  layout(graph, { disableOptimalOrderHeuristic: isTree });

  const { width = 0, height = 0 } = graph.graph();
  const isMirrored = crossesHandles(links, (link) => graph.edge(edgeOf(link)).x ?? 0);
  const pointOf = ({ x = 0, y = 0 }: Partial<Point>) => ({ x: isMirrored ? width - x : x, y });
  return {
    width,
    height,
    centres: new Map(names.map((name) => [name, pointOf(graph.node(keyOf(name)))])),
    routes: new Map(
      links.map((link) => {
        const edge = graph.edge(edgeOf(link));
        return [link.id, { label: pointOf(edge), bends: bendsOf((edge.points ?? []).map(pointOf)) }];
      }),
    ),
  };
}
