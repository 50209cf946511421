import { useNavigate, useParams, useSearch } from "@tanstack/react-router";
import { RunView } from "./run-view.tsx";

export function RunScreen() {
  const { id } = useParams({ from: "/runs/$id" });
  const { line } = useSearch({ from: "/runs/$id" });
  const navigate = useNavigate();
  return (
    <div className="pane">
      <RunView
        key={id}
        id={id}
        line={line}
        wholePage
        onStarted={(next) => navigate({ to: "/runs/$id", params: { id: next } })}
      />
    </div>
  );
}
