import { lazy, Suspense } from "react";
import type { DiffProps } from "./diff-lines.tsx";
import { Loading } from "./empty.tsx";

const DiffLines = lazy(() => import("./diff-lines.tsx"));

/** What changes between two documents, as lines of YAML. The libraries for it load when it is first shown. */
export function JobDiff(props: DiffProps) {
  return (
    <Suspense fallback={<Loading />}>
      <DiffLines {...props} />
    </Suspense>
  );
}
