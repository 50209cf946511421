import { useNavigate } from "@tanstack/react-router";

/** Opens a run of this job beside the job list. */
export function useOpenRun(job: string) {
  const navigate = useNavigate({ from: "/" });
  return (run: string) => void navigate({ search: (search) => ({ ...search, job, run }) });
}
