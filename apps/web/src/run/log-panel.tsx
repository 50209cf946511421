import type { Run } from "@belfry/model";
import { ChevronDown, ChevronUp, Download, WrapText } from "lucide-react";
import { useMemo, useState } from "react";
import { apiUrl, at } from "../api/request.ts";
import { IconButton } from "../ui/buttons.tsx";
import { SearchBox } from "../ui/search-box.tsx";
import { withoutStyles } from "./ansi.ts";
import { LogLines } from "./log-lines.tsx";
import { useLog } from "./use-log.ts";

export function LogPanel({ run }: { run: Run }) {
  const log = useLog(run.id);
  const [wrap, setWrap] = useState(true);
  const [search, setSearch] = useState({ words: "", step: 0 });

  const matches = useMemo(() => {
    const sought = search.words.toLowerCase();
    return sought ? log.lines.filter((line) => withoutStyles(line.text).toLowerCase().includes(sought)) : [];
  }, [log.lines, search.words]);
  const position = ((search.step % matches.length) + matches.length) % matches.length;
  const move = (by: number) => setSearch({ ...search, step: search.step + by });

  return (
    <div className="log">
      <div className="log-tools">
        <SearchBox
          label="Search the log"
          value={search.words}
          onChange={(words) => setSearch({ words, step: 0 })}
          onKeyDown={(event) => event.key === "Enter" && move(event.shiftKey ? -1 : 1)}
        />
        {search.words && (
          <>
            <output className="muted">
              {matches.length > 0 ? `${position + 1} of ${matches.length}` : "No match"}
            </output>
            <IconButton icon={ChevronUp} label="Previous match" onClick={() => move(-1)} />
            <IconButton icon={ChevronDown} label="Next match" onClick={() => move(1)} />
          </>
        )}
        <span className="spring" />
        <IconButton icon={WrapText} label="Wrap lines" aria-pressed={wrap} onClick={() => setWrap(!wrap)} />
        <a
          className="button quiet square"
          href={apiUrl(at`/runs/${run.id}/log`)}
          download={`${run.job}-${run.id}.log`}
          aria-label="Download the log"
          title="Download the log"
        >
          <Download />
        </a>
      </div>
      <LogLines log={log} wrap={wrap} sought={search.words} foundLine={matches[position]?.number} />
    </div>
  );
}
