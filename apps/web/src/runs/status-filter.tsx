import type { RunStatus } from "@belfry/model";
import { keyOf } from "../frame/root-route.ts";
import { RUN_STATUSES } from "../ui/status.tsx";

interface StatusFilterProps {
  status: RunStatus | undefined;
  onChange(status: RunStatus | undefined): void;
}

export function StatusFilter({ status, onChange }: StatusFilterProps) {
  return (
    <select
      aria-label="Status"
      value={status ?? ""}
      onChange={({ target }) => onChange(keyOf(RUN_STATUSES, target.value))}
    >
      <option value="">Any status</option>
      {Object.entries(RUN_STATUSES).map(([value, { word }]) => (
        <option key={value} value={value}>
          {word}
        </option>
      ))}
    </select>
  );
}
