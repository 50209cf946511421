import { useInfiniteQuery } from "@tanstack/react-query";
import { reads } from "../api/reads.ts";

/** Suggestions for a field that takes a job's name. */
export function JobNames({ id, typed }: { id: string; typed?: string }) {
  const { data: jobs } = useInfiniteQuery({
    ...reads.jobs({ q: typed }),
    queryKey: ["instance", "job names", typed ?? ""],
  });
  return (
    <datalist id={id}>
      {jobs?.map(({ name }) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}
