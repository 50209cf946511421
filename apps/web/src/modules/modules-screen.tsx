import "./modules.css";
import type { ModulePage, ModuleView } from "@belfry/model";
import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useNavigate, useSearch } from "@tanstack/react-router";
import { Package } from "lucide-react";
import { one, paged } from "../api/reads.ts";
import { RunView } from "../run/run-view.tsx";
import { Copyable } from "../ui/copyable.tsx";
import { Empty } from "../ui/empty.tsx";
import { EndlessList } from "../ui/endless-list.tsx";
import { Inspector } from "../ui/inspector.tsx";
import { ModuleRow } from "./module-row.tsx";

const nameOf = ({ name }: ModuleView) => name;

function NoModules({ folder }: { folder: string }) {
  return (
    <Empty
      icon={Package}
      title="No modules yet"
      text={
        <>
          A module is a TypeScript or JavaScript file whose functions become jobs. Put one in <code>{folder}</code> and
          it appears here. This writes a first one:
        </>
      }
    >
      <Copyable noun="command" text="belfry module new NAME" />
    </Empty>
  );
}

export function ModulesScreen() {
  const { run } = useSearch({ from: "/modules" });
  const navigate = useNavigate({ from: "/modules" });
  const open = (id?: string) => navigate({ search: { run: id } });
  // Their methods' next runs move with the jobs.
  const modules = useInfiniteQuery(paged<ModuleView>(["jobs"], "/modules", { limit: 20 }));
  const folder = useQuery(one<ModulePage>(["instance"], "/modules?limit=1")).data?.folder;

  return (
    <div className="split modules">
      <div className="pane">
        <div className="toolbar">
          <h1>Modules</h1>
          {!!modules.data?.length && (
            <code className="muted clip" title={folder}>
              {folder}
            </code>
          )}
        </div>
        <EndlessList label="Modules" query={modules} keyOf={nameOf} empty={folder && <NoModules folder={folder} />}>
          {(module) => <ModuleRow module={module} onStarted={open} />}
        </EndlessList>
      </div>
      {run && (
        <Inspector label="Run" subject={run} onClose={() => open()}>
          <RunView key={run} id={run} onStarted={open} />
        </Inspector>
      )}
    </div>
  );
}
