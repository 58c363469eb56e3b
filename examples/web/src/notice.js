// A line of text over the picture, which goes away by itself.

import { find } from "viewer/dom.js";

const SECONDS = 7;

export const notice = find("notice", HTMLElement);
let timer = 0;

/** @param {string} text */
export function tell(text) {
  clearTimeout(timer);
  notice.textContent = text;
  timer = window.setTimeout(() => notice.textContent === text && notice.replaceChildren(), SECONDS * 1000);
}
