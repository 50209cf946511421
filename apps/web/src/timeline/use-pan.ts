import { type PointerEvent, useEffect, useRef, useState, type WheelEvent } from "react";

const LEAST_DRAG_PX = 5;
const WHEEL_REST_MS = 150;

/** Moves a time sideways by drag or wheel. It is `held` here while it moves, and handed on once it rests. */
export function usePan(middle: number, msPerPx: number, onRest: (middle: number) => Promise<void>) {
  const [held, setHeld] = useState<number>();
  const grab = useRef<{ x: number; middle: number }>(undefined);
  const wheeled = useRef<{ middle: number; timer: number }>(undefined);
  useEffect(() => () => clearTimeout(wheeled.current?.timer), []);

  async function rest(at: number) {
    await onRest(at);
    setHeld((latest) => (latest === at ? undefined : latest));
  }

  function letGo() {
    if (grab.current && held !== undefined) void rest(held);
    grab.current = undefined;
  }

  const handlers = {
    onPointerDown({ button, clientX }: PointerEvent) {
      if (button === 0) grab.current = { x: clientX, middle };
    },
    onPointerMove({ clientX, buttons, currentTarget, pointerId }: PointerEvent) {
      if (!grab.current || buttons === 0) return;
      const px = clientX - grab.current.x;
      if (held === undefined && Math.abs(px) < LEAST_DRAG_PX) return;
      // Only now, since a captured pointer clicks no mark.
      currentTarget.setPointerCapture(pointerId);
      setHeld(grab.current.middle - px * msPerPx);
    },
    onPointerUp: letGo,
    onPointerCancel: letGo,
    onWheel({ deltaX, deltaY, shiftKey }: WheelEvent) {
      const px = Math.abs(deltaX) > Math.abs(deltaY) ? deltaX : shiftKey ? deltaY : 0;
      if (px === 0) return;
      const at = (wheeled.current?.middle ?? held ?? middle) + px * msPerPx;
      clearTimeout(wheeled.current?.timer);
      const timer = window.setTimeout(() => {
        wheeled.current = undefined;
        void rest(at);
      }, WHEEL_REST_MS);
      wheeled.current = { middle: at, timer };
      setHeld(at);
    },
  };
  return { held, handlers };
}
