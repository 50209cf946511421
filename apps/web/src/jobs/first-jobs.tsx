import type { JobInput } from "@belfry/model";
import { useMutation } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { Bell } from "lucide-react";
import { request } from "../api/request.ts";
import { useOpenRun } from "../job/open-run.ts";
import { startRun } from "../run/start-run.ts";
import { Button } from "../ui/buttons.tsx";
import { Empty } from "../ui/empty.tsx";
import { useMay } from "../ui/may.ts";

const SHOWN_FIRST = "example.countdown";

const EXAMPLES: JobInput[] = [
  {
    name: SHOWN_FIRST,
    description: "Prints a line each second, so that you can watch a log stream.",
    tags: ["example"],
    action: {
      type: "command",
      run: [
        "for n in 10 9 8 7 6 5 4 3 2 1; do",
        '  echo "$n to go"',
        "  sleep 1",
        "done",
        String.raw`printf '\033[32mDing dong.\033[0m\n'`,
      ].join("\n"),
    },
  },
  {
    name: "example.clock",
    description: "Prints the slot that it was started for.",
    tags: ["example"],
    schedules: [{ every: "15s" }],
    action: { type: "command", run: 'echo "This run is for $SLOT"', env: { SLOT: "{{ run.slot }}" } },
  },
  {
    name: "example.greeting",
    description: "Greets whoever its parameters name.",
    tags: ["example"],
    schedules: [{ cron: "0 9 * * MON-FRI" }],
    params: { name: "world" },
    action: { type: "command", argv: ["echo", "Good morning, {{ params.name }}"] },
  },
];

export function FirstJobs() {
  const openRun = useOpenRun(SHOWN_FIRST);
  const addExamples = useMutation({
    async mutationFn() {
      await request("POST", "/apply", { jobs: EXAMPLES });
      openRun((await startRun(SHOWN_FIRST, {})).id);
    },
  });
  if (!useMay("admin")) return <Empty icon={Bell} title="No jobs yet" text="An admin can add some." />;
  return (
    <Empty
      icon={Bell}
      title="No jobs yet"
      text="A job calls a URL or runs a command on a schedule. The three examples only print text, and one starts at once."
    >
      <Button look="primary" disabled={addExamples.isPending} onClick={() => addExamples.mutate()}>
        Add example jobs
      </Button>
      <Link to="/jobs/new" className="button">
        Write your own
      </Link>
      <Link to="/transfer" className="button">
        Import
      </Link>
    </Empty>
  );
}
