import "./palette.css";
import type { JobView, Me, Page, Status } from "@belfry/model";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { Pencil, Play, Search } from "lucide-react";
import { type KeyboardEvent, useEffect, useLayoutEffect, useRef, useState } from "react";
import { queryClient } from "../api/query-client.ts";
import { one } from "../api/reads.ts";
import { toQueryString } from "../api/request.ts";
import { startRun } from "../run/start-run.ts";
import { holds } from "../ui/may.ts";
import { Signal, useSignal } from "../ui/signal.ts";
import { jobLook } from "../ui/status.tsx";
import { type Command, commandsFor } from "./commands.ts";

const JOBS_SHOWN = 8;

export const paletteOpen = new Signal(false);

// Not read again with every run, so that the choices hold still under the arrow keys.
const jobsFound = (q: string) => ({
  ...one<Page<JobView>>(["instance"], `/jobs${toQueryString({ q, limit: JOBS_SHOWN })}`),
  gcTime: 0,
});

export function Palette(props: { status: Status; me: Me }) {
  const { mutate } = useMutation({ mutationFn: async (run: Command["run"]) => run(), meta: { awaitsSocket: true } });
  return useSignal(paletteOpen) && <OpenPalette {...props} perform={mutate} />;
}

function OpenPalette({ status, me, perform }: { status: Status; me: Me; perform(run: Command["run"]): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const navigate = useNavigate();
  const [typed, setTyped] = useState("");
  const [position, setPosition] = useState(0);
  const sought = typed.trim().toLowerCase();
  const found = useQuery({ ...jobsFound(sought), enabled: sought !== "", placeholderData: keepPreviousData });

  function choicesAmong(jobs: JobView[]): Command[] {
    const words = sought.split(/\s+/);
    const commands = commandsFor(status, me.role, navigate).filter(({ label }) =>
      words.every((word) => label.toLowerCase().includes(word)),
    );
    const exact = jobs.filter(({ name }) => name.toLowerCase() === sought);
    const opening = (job: JobView) => {
      const { icon, word } = jobLook(job);
      return { label: job.name, icon, hint: word, run: () => navigate({ to: "/", search: { job: job.name } }) };
    };
    const actingOn = ({ name }: JobView): Command[] => [
      {
        label: `Run ${name} now`,
        icon: Play,
        needs: "operator",
        run: async () => navigate({ to: "/", search: { job: name, run: (await startRun(name, {})).id } }),
      },
      {
        label: `Edit ${name}`,
        icon: Pencil,
        needs: "admin",
        run: () => navigate({ to: "/jobs/$name/edit", params: { name } }),
      },
    ];
    const others = jobs.filter((job) => !exact.includes(job));
    const all: Command[] = [
      ...exact.map(opening),
      ...commands,
      ...others.map(opening),
      ...[...exact, ...others].slice(0, 1).flatMap(actingOn),
    ];
    return all.filter(({ needs }) => !needs || holds(me.role, needs));
  }

  const choices = choicesAmong((sought && found.data?.items) || []);

  function choose(run: Command["run"]) {
    dialog.current?.close();
    perform(run);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: choices.length - 1 }[event.key];
    if (step === undefined && event.key !== "Enter") return;
    event.preventDefault();
    if (step !== undefined) return setPosition((position + step) % choices.length || 0);
    const chosen = choices[position];
    // Enter may come before the answer to what was typed.
    if (sought && position === 0 && found.isFetching) {
      choose(async () => choicesAmong((await queryClient.fetchQuery(jobsFound(sought))).items)[0]?.run());
    } else if (chosen) choose(chosen.run);
  }

  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => void document.getElementById(`choice-${position}`)?.scrollIntoView({ block: "nearest" }), [position]);

  return (
    <dialog
      ref={dialog}
      className="palette"
      aria-label="Find a job or command"
      closedby="any"
      onClose={() => paletteOpen.set(false)}
    >
      <label>
        <Search />
        <input
          role="combobox"
          aria-label="Job or command"
          aria-expanded={choices.length > 0}
          aria-controls="choices"
          aria-activedescendant={choices[position] && `choice-${position}`}
          placeholder="Find a job or command"
          maxLength={200}
          spellCheck={false}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setPosition(0);
          }}
          onKeyDown={onKeyDown}
        />
      </label>
      <div id="choices" role="listbox" aria-label="Choices" hidden={choices.length === 0}>
        {choices.map(({ label, icon: Icon, hint, run }, index) => (
          <button
            key={label}
            id={`choice-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === position}
            onPointerMove={() => setPosition(index)}
            onClick={() => choose(run)}
          >
            <Icon />
            <span className="clip spring">{label}</span>
            <span className="muted">{hint}</span>
          </button>
        ))}
      </div>
      {choices.length === 0 && !found.isFetching && (
        <p role="status">{found.error?.message ?? "No job or command matches."}</p>
      )}
      <footer>
        <kbd className="key">↑↓</kbd> choose <kbd className="key">Enter</kbd> open
        <span className="spring" />
        In a list: <kbd className="key">J</kbd> <kbd className="key">K</kbd> move <kbd className="key">X</kbd> select
      </footer>
    </dialog>
  );
}
