import { useMatch, useNavigate } from "@tanstack/react-router";

/** Whether the job fills the screen, and does not stand beside a list. */
export const useIsJobPage = () => useMatch({ from: "/jobs/$name", shouldThrow: false, select: () => true }) ?? false;

/** Opens a run of this job beside the present screen. */
export function useOpenRun(name: string) {
  const navigate = useNavigate();
  const job = useIsJobPage() ? undefined : name;
  return (run: string) =>
    void navigate({ to: ".", search: (search): object => ({ ...search, job, run, line: undefined }) });
}
