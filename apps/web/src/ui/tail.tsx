import { defaultRangeExtractor, type Range, useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, type UIEvent, useCallback, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";

const MOST_SIZES_KEPT = 10_000;
const UPWARD_KEYS = ["ArrowUp", "PageUp", "Home"];

/** What is kept in view: the end, the `.found` element of the item at this index, or whatever the reader scrolled to. */
export type Hold = "end" | number | null;

interface TailProps<Item> {
  label: string;
  className: string;
  items: readonly Item[];
  keyOf(item: Item): string | number;
  /** In pixels, if nothing wraps. */
  heightOf(item: Item): number;
  hold: Hold;
  /** The reader scrolled to the end, or away from what was held. */
  onHold(hold: "end" | null): void;
  footer?: ReactNode;
  children(item: Item, index: number): ReactNode;
}

/** A list that grows at its end, of which only the items in view are drawn. */
export function Tail<Item>(props: TailProps<Item>) {
  const { label, className, items, keyOf, heightOf, hold, onHold, footer, children } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const lastTop = useRef(0);
  const heightAt = useCallback((index: number) => heightOf(items[index] as Item), [items, heightOf]);

  // What is held is drawn before the scroll that reveals it, or a flood of lines would show as a blank.
  const rangeExtractor = useCallback(
    (range: Range) => {
      if (hold === null) return defaultRangeExtractor(range);
      const last = range.count - 1;
      let [startIndex, endIndex] = hold === "end" ? [last, last] : [hold, hold];
      for (let room = innerHeight; room > 0 && startIndex > 0;) room -= heightAt(--startIndex);
      for (let room = innerHeight; room > 0 && endIndex < last;) room -= heightAt(++endIndex);
      return defaultRangeExtractor({ ...range, startIndex, endIndex, overscan: 0 });
    },
    [hold, heightAt],
  );
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => keyOf(items[index] as Item), [items, keyOf]),
    estimateSize: heightAt,
    rangeExtractor,
    // Keeps the reader's place when older items are dropped.
    anchorTo: hold === null ? "end" : "start",
    overscan: 2,
    useFlushSync: false,
  });
  virtualizer.shouldAdjustScrollPositionOnItemSizeChange = hold === null ? undefined : () => false;

  const keepInView = useEffectEvent(() => {
    const box = scroller.current;
    if (!box || hold === null) return;
    const found = hold === "end" ? undefined : box.querySelector(".found")?.getBoundingClientRect();
    if (found) box.scrollTop += found.top - box.getBoundingClientRect().top - box.clientHeight / 3;
    else box.scrollTop = box.scrollHeight;
    lastTop.current = box.scrollTop;
  });
  useLayoutEffect(() => keepInView());
  useEffect(() => {
    const observer = new ResizeObserver(() => keepInView());
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  // The item that was last may have grown out of view, where nothing measures it.
  const lastKey = useRef<string | number>(undefined);
  useEffect(() => {
    const index = items.findLastIndex((item) => keyOf(item) === lastKey.current);
    const measured = virtualizer.itemSizeCache.get(lastKey.current ?? "");
    if (index >= 0 && measured && measured < heightAt(index)) virtualizer.resizeItem(index, heightAt(index));
    lastKey.current = items.slice(-1).map(keyOf)[0];
  }, [items, keyOf, heightAt, virtualizer]);

  // The virtualizer remembers the height of every item that it has drawn, also of those long gone.
  useEffect(() => {
    const sizes = virtualizer.itemSizeCache;
    if (hold === "end") for (const key of [...sizes.keys()].slice(0, -MOST_SIZES_KEPT)) sizes.delete(key);
  });

  function onScroll({ currentTarget: { scrollTop, scrollHeight, clientHeight } }: UIEvent) {
    const moved = scrollTop - lastTop.current;
    lastTop.current = scrollTop;
    if (moved === 0) return;
    if (scrollHeight - scrollTop - clientHeight > 2) onHold(null);
    else if (moved > 0) onHold("end");
  }

  // Under a flood, the next jump to the end would undo a scroll before it is reported.
  function letGo(isUpward: boolean) {
    if (isUpward ? lastTop.current > 0 : hold !== "end") onHold(null);
  }

  return (
    <div
      ref={scroller}
      role="log"
      aria-label={label}
      aria-live="off"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it is scrolled with the keyboard
      tabIndex={0}
      className={className}
      onScroll={onScroll}
      onWheel={({ deltaY }) => letGo(deltaY < 0)}
      onKeyDown={({ key }) => letGo(UPWARD_KEYS.includes(key))}
    >
      <div className="virtual" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ key, index, start }) => (
          <div key={key} data-index={index} ref={virtualizer.measureElement} style={{ top: start }}>
            {children(items[index] as Item, index)}
          </div>
        ))}
      </div>
      {footer}
    </div>
  );
}
