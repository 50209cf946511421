import { Nodes } from "./nodes.tsx";
import { Queues } from "./queues.tsx";

export function NodesScreen() {
  return (
    <div className="page">
      <Nodes />
      <Queues />
    </div>
  );
}
