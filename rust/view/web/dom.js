// Small helpers for pages. Text only ever goes in as text nodes, so no name can become markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${kind.name} called ${id}`);
  return element;
}

/**
 * Buttons of which one is pressed.
 * @template {string} Key
 * @param {HTMLElement} holder
 * @param {[Key, string][]} choices Each key with its label; the first starts pressed.
 * @param {(key: Key) => void} onChoose
 * @returns {(key: Key) => void} Presses one.
 */
export function choice(holder, choices, onChoose) {
  const buttons = choices.map(([key, label]) => make("button", { type: "button", onclick: () => press(key) }, label));
  /** @param {Key} chosen */
  function press(chosen) {
    for (const [index, button] of buttons.entries()) button.ariaPressed = String(choices[index][0] === chosen);
    onChoose(chosen);
  }
  holder.replaceChildren(...buttons);
  press(choices[0][0]);
  return press;
}

/**
 * A canvas's context, with one unit to a CSS pixel and as many real pixels as the screen has.
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
export function penFor(canvas) {
  const density = Math.min(devicePixelRatio, 2);
  const width = Math.round(canvas.clientWidth * density);
  const height = Math.round(canvas.clientHeight * density);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(density, 0, 0, density, 0, 0);
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}

/**
 * Such as `1:05.3`.
 * @param {number} seconds
 */
export function clock(seconds) {
  const tenths = Math.round(seconds * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

/**
 * Whether a key press is meant for the control that has the focus.
 * @param {KeyboardEvent} event
 */
export function isForControl(event) {
  const target = event.target;
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("textarea, [type=search]")) return true;
  if (event.key === " " && target.matches("button, select, [type=checkbox], [type=file]")) return true;
  return event.key.startsWith("Arrow") && target.matches("select, [type=range]");
}

/** A control that was clicked or dragged keeps no focus, so the keys go on working for the scene. */
export function dropFocusAfterPointer() {
  /** @type {EventTarget | null} */
  let pressed = null;
  addEventListener("pointerdown", ({ target }) => (pressed = target));
  addEventListener("keydown", () => (pressed = null));
  // A list stays open after the pointer is lifted.
  addEventListener(
    "change",
    ({ target }) => target === pressed && target instanceof HTMLSelectElement && target.blur(),
  );
  addEventListener("pointerup", () => {
    // The click, which gives a label's control the focus, comes after this event.
    setTimeout(() => {
      const control = document.activeElement;
      if (control instanceof HTMLElement && control.matches("button, input:not([type=search])")) control.blur();
    });
  });
}

/**
 * An error ends the page's animation, so say what it was.
 * @param {HTMLElement} notice
 */
export function showErrorsIn(notice) {
  addEventListener("error", ({ message }) => (notice.textContent = `The page has stopped; reload it. ${message}`));
}

/**
 * Sets an element's text only if it differs, so that a reader's selection and screen reader are left alone.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
