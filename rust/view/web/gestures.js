// Mouse, wheel and touch on one element, as drags, zooms and taps. Places are in its CSS pixels.

/** @import { Spot } from "viewer/frame.js" */
/**
 * @typedef {object} Gestures
 * @property {(by: Spot) => void} drag
 * @property {(factor: number, at: Spot) => void} zoom
 * @property {(at: Spot) => void} tap
 * @property {(at: Spot) => void} [point] The pointer moves, and is not pressed.
 * @property {(isDragging: boolean) => void} [hold]
 */

/** A press that moves less than this many pixels is a tap. */
const SLACK = 6;

/**
 * @param {HTMLElement} element
 * @param {Gestures} gestures
 */
export function listen(element, gestures) {
  /** @type {Map<number, Spot>} */
  const pointers = new Map();
  let travel = 0;

  /** @param {MouseEvent} event */
  function place(event) {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
    if (travel >= SLACK) gestures.hold?.(false);
    else if (event.type === "pointerup") gestures.tap(place(event));
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    travel = pointers.size === 0 ? 0 : SLACK;
    pointers.set(event.pointerId, place(event));
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), place(event)];
    if (!from) return gestures.point?.(to);
    const other = [...pointers.values()].find((spot) => spot !== from);
    pointers.set(event.pointerId, to);
    travel += distance(from, to);
    if (travel < SLACK) return;
    gestures.hold?.(true);
    if (!other) gestures.drag({ x: to.x - from.x, y: to.y - from.y });
    else if (distance(from, other) > 0) gestures.zoom(distance(to, other) / distance(from, other), other);
  });
  element.addEventListener("pointerup", lift);
  element.addEventListener("pointercancel", lift);
  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
      if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) gestures.drag({ x: -event.deltaX * pixels, y: 0 });
      else gestures.zoom(Math.exp(-event.deltaY * pixels * 0.002), place(event));
    },
    { passive: false },
  );
}

/**
 * @param {Spot} from
 * @param {Spot} to
 */
export function distance(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}
