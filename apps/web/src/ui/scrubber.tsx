import "./scrubber.css";
import { type KeyboardEvent, type MouseEvent, type ReactNode, useState } from "react";

export interface Range {
  from: number;
  until: number;
}

export interface Mark extends Range {
  key: string;
  /** Its classes, which give it a colour. */
  look: string;
  /** As a share of the strip's height. */
  height: number;
}

interface ScrubberProps<Item extends Mark> {
  label: string;
  className: string;
  /** In the order in which they begin. */
  marks: Item[];
  range: Range;
  /** The marks stand on the bottom edge, as bars, and not on the middle line. */
  standing?: boolean;
  /** The keyboard starts at the last mark that begins by here. */
  startAt: number;
  /** The key of the mark that is open. */
  opened?: string;
  describe(mark: Item): string;
  onOpen?(mark: Item): void;
  children?: ReactNode;
}

const REACH_PX = 14;
/** In hundredths of the width, so that an instant can be seen. */
const LEAST_WIDTH = 0.2;

/** Where a stretch lies in a range, in hundredths, cut off at the range's ends. */
export function placeIn(range: Range, { from, until }: Range) {
  const at = (value: number) => Math.min(100, Math.max(0, (100 * (value - range.from)) / (range.until - range.from)));
  return { left: at(from), width: Math.max(LEAST_WIDTH, at(until) - at(from)) };
}

/** One path for all marks of a look. The tall ones come last, and so lie on top. */
function pathsOf(marks: Mark[], range: Range, standing = false): [look: string, path: string][] {
  const paths = new Map<string, string>();
  for (const mark of marks.toSorted((a, b) => a.height - b.height)) {
    const { left, width } = placeIn(range, mark);
    const top = standing ? 1 - mark.height : (1 - mark.height) / 2;
    const box = `M${left.toFixed(2)} ${top.toFixed(3)}h${width.toFixed(2)}v${mark.height.toFixed(3)}H${left.toFixed(2)}z`;
    paths.set(mark.look, (paths.get(mark.look) ?? "") + box);
  }
  return [...paths];
}

/** Of two that are both under the pointer the shorter wins, since the longer can be hit elsewhere. */
function markUnder<Item extends Mark>({ clientX, currentTarget }: MouseEvent, marks: Item[], range: Range) {
  const strip = currentTarget.getBoundingClientRect();
  const pxPerUnit = strip.width / (range.until - range.from);
  const at = range.from + (clientX - strip.left) / pxPerUnit;
  const pxAway = ({ from, until }: Range) => Math.floor(Math.max(0, from - at, at - until) * pxPerUnit);
  const slack = (mark: Range) => Math.max(0, pxAway(mark) - 2);
  const near = marks.filter((mark) => pxAway(mark) <= REACH_PX);
  const length = ({ from, until }: Range) => Math.floor(((until - from) * pxPerUnit) / REACH_PX);
  return near.sort((a, b) => slack(a) - slack(b) || length(a) - length(b) || pxAway(a) - pxAway(b))[0];
}

/**
 * A strip of marks that is one control, however many they are: the pointer or the arrow keys pick one, which is then
 * described, and a click or Enter opens it.
 */
export function Scrubber<Item extends Mark>(props: ScrubberProps<Item>) {
  const { label, className, range, standing, startAt, opened, describe, onOpen, children } = props;
  const marks = props.marks.filter(({ from, until }) => until >= range.from && from <= range.until);
  const [pickedKey, setPickedKey] = useState<string>();
  const [pointedKey, setPointedKey] = useState<string>();
  const withKey = (key?: string) => marks.find((mark) => mark.key === key);
  const picked = withKey(pickedKey) ?? withKey(opened) ?? marks.findLast(({ from }) => from <= startAt) ?? marks[0];
  if (!picked) return <div className={`scrubber ${className}`}>{children}</div>;

  const index = marks.indexOf(picked);
  const pointed = withKey(pointedKey);
  const shown = pointed ?? picked;
  const outline = (mark: Item) => {
    const { left, width } = placeIn(range, mark);
    return { left: `${left}%`, width: `${width}%` };
  };
  const tipAt = `${placeIn(range, shown).left}%`;
  const open = withKey(opened);

  function onKeyDown(event: KeyboardEvent) {
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: marks.length - 1, Enter: index }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    setPointedKey(undefined);
    const mark = marks[to];
    if (mark) choose(mark, event.key === "Enter");
  }

  function choose(mark: Item, opens: boolean) {
    setPickedKey(mark.key);
    if (opens) onOpen?.(mark);
  }

  return (
    <div
      role="slider"
      tabIndex={0}
      className={`scrubber ${className} ${pointed ? "pointed" : ""} ${onOpen ? "opens" : ""}`}
      aria-label={label}
      aria-valuemin={1}
      aria-valuemax={marks.length}
      aria-valuenow={index + 1}
      aria-valuetext={describe(picked)}
      onKeyDown={onKeyDown}
      onPointerMove={(event) => setPointedKey(markUnder(event, marks, range)?.key)}
      onPointerLeave={() => setPointedKey(undefined)}
      onClick={(event) => {
        const mark = markUnder(event, marks, range);
        if (mark) choose(mark, true);
      }}
    >
      {children}
      <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden>
        {pathsOf(marks, range, standing).map(([look, path]) => (
          <path key={look} className={look} d={path} />
        ))}
      </svg>
      {open && <span className="scrubber-ring open" style={outline(open)} />}
      <span className="scrubber-ring" style={outline(shown)} />
      <span className="scrubber-tip" style={{ left: tipAt, translate: `-${tipAt}` }}>
        {describe(shown)}
      </span>
    </div>
  );
}
