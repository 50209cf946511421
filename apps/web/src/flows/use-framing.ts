import { useReactFlow } from "@xyflow/react";
import { type RefObject, useEffect, useEffectEvent, useRef } from "react";
import { type Layout, NODE } from "./layout.ts";

const MARGIN = 20;
const LEGIBLE_ZOOM = 0.6;

/** Centres what fits. Of what does not, shows as much as it can around `focus`. */
function offsetOf(room: number, length: number, focus: number): number {
  if (length <= room - 2 * MARGIN) return (room - length) / 2;
  return Math.min(MARGIN, Math.max(room - length - MARGIN, room / 2 - focus));
}

/** Keeps a small flow wholly in view. A large one opens legibly, and moves only to bring the job `focus` into view. */
export function useFraming(
  frame: RefObject<HTMLElement | null>,
  layout: Layout,
  focus: string | undefined,
  home: string,
) {
  const { setViewport, getViewport } = useReactFlow();
  const framed = useRef(false);

  const reframe = useEffectEvent((shown: Layout, job: string | undefined, { width, height }: DOMRectReadOnly) => {
    const fit = Math.min(1, (width - 2 * MARGIN) / shown.width, (height - 2 * MARGIN) / shown.height);
    const centre = shown.centres.get(job ?? home) ?? { x: 0, y: 0 };
    if (framed.current && fit < LEGIBLE_ZOOM) {
      const { x, y, zoom } = getViewport();
      const isSeen = (at: number, size: number, room: number) => Math.abs(at - room / 2) < (room - size * zoom) / 2;
      const seen = isSeen(x + centre.x * zoom, NODE.width, width) && isSeen(y + centre.y * zoom, NODE.height, height);
      if (!job || seen) return;
    }
    framed.current = true;
    const zoom = fit < LEGIBLE_ZOOM ? 0.8 : fit;
    void setViewport({
      x: offsetOf(width, shown.width * zoom, centre.x * zoom),
      y: offsetOf(height, shown.height * zoom, centre.y * zoom),
      zoom,
    });
  });

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && reframe(layout, focus, entry.contentRect));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [frame, layout, focus]);
}
