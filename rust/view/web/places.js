// Places from above: their slots and queues.

import { radians, runs } from "viewer/frame.js";
import { arrowhead, bearingOf } from "viewer/level.js";
import { circle, trace } from "viewer/overlays.js";
import { COLOURS } from "viewer/palette.js";

/** @import { Sheet } from "viewer/topdown.js" */

/** Half the width of a slot's mark, in metres. */
const SLOT = 0.22;

/**
 * A seat is a square and any other slot a circle, with a tick for its facing. One that is held is filled.
 * @param {Sheet} sheet
 */
export function drawPlaces({ pen, pixel, frame, isInView }) {
  pen.strokeStyle = pen.fillStyle = COLOURS.place;
  pen.lineWidth = 1.2 * pixel;
  for (const { x, y, facing, posture, held } of frame.slots.filter(isInView)) {
    pen.save();
    pen.translate(x, y);
    pen.rotate(radians(facing));
    pen.beginPath();
    pen.roundRect(-SLOT, -SLOT, 2 * SLOT, 2 * SLOT, posture === "seated" ? 0.03 : SLOT);
    pen.globalAlpha = held ? 0.5 : 0;
    pen.fill();
    pen.moveTo(SLOT, 0);
    pen.lineTo(1.5 * SLOT, 0);
    pen.globalAlpha = 0.7;
    pen.stroke();
    pen.restore();
  }
  for (const focus of frame.places.filter(({ audience }) => audience)) {
    circle(pen, focus, 0.12);
    pen.fill();
  }
  for (const line of runs(frame.queues, "place")) {
    pen.setLineDash([5 * pixel, 4 * pixel]);
    trace(pen, line);
    pen.stroke();
    pen.setLineDash([]);
    trace(pen, arrowhead(line[0], bearingOf(line[1], line[0]), 0.25));
    pen.stroke();
  }
}
