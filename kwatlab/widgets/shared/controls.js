// The one set of controls. Each takes a label, so each has a name for screen readers.

import { h } from "./dom.js";
import { shareLink } from "./link.js";

/**
 * @typedef {import("./dom.js").Child} Child
 * @typedef {import("./dom.js").Props} Props
 * @typedef {[value: string | number, label: string][]} Options
 */

/**
 * `off` greys a button out but leaves it focusable, so that the keyboard keeps its place.
 * `once` ignores the second click of a double click, which Python may already have answered.
 * @param {Child} label
 * @param {() => unknown} onPress
 * @param {Props & { off?: boolean, once?: boolean }} [options]
 */
export function button(label, onPress, { off = false, once = false, ...props } = {}) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (!off && !(once && event.detail === 2)) onPress();
  };
  return h(
    "button.kw-button",
    { type: "button", "aria-disabled": off || null, onclick, ...props },
    label,
  );
}

/**
 * @param {string} label
 * @param {string} outline An SVG path in a 24 by 24 box.
 * @param {() => unknown} onPress
 * @param {Props} [options]
 */
export function iconButton(label, outline, onPress, options) {
  const icon = h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: outline }));
  return button(icon, onPress, { class: "kw-icon", "aria-label": label, title: label, ...options });
}

/**
 * @param {string} label
 * @param {Options} options
 * @param {string | number} value
 * @param {(value: any) => unknown} onChoose
 * @param {{ unseenLabel?: boolean }} [look]
 */
export function select(label, options, value, onChoose, { unseenLabel } = {}) {
  const onchange = (/** @type {any} */ event) => onChoose(options[event.target.selectedIndex][0]);
  const items = options.map(([option, text]) => h("option", { value: option }, text));
  return field(label, h("select", { value, onchange, "aria-label": label }, items), unseenLabel);
}

/**
 * A row of buttons of which one is pressed.
 * @param {string} label
 * @param {Options} options
 * @param {string | number} value
 * @param {(value: any) => unknown} onChoose
 */
export function segments(label, options, value, onChoose) {
  const buttons = options.map(([option, text]) =>
    button(text, () => onChoose(option), { "aria-pressed": option === value }),
  );
  return h("div.kw-segments", { role: "group", "aria-label": label }, buttons);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => unknown} onType
 * @param {Props & { unseenLabel?: boolean, onEnter?: () => unknown }} [options]
 */
export function textField(label, value, onType, { unseenLabel, onEnter, ...props } = {}) {
  const oninput = (/** @type {any} */ event) => onType(event.target.value);
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    // In an input method, such as for Japanese, Enter only chooses the letters.
    if (event.key === "Enter" && !event.isComposing) onEnter?.();
  };
  const plain = { type: "text", autocomplete: "off", spellcheck: "false" };
  return field(label, h("input", { ...plain, value, oninput, onkeydown, ...props }), unseenLabel);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onToggle
 */
export function checkbox(label, checked, onToggle) {
  const onchange = (/** @type {any} */ event) => onToggle(event.target.checked);
  return h("label.kw-check", null, h("input", { type: "checkbox", checked, onchange }), label);
}

/**
 * @param {string} label
 * @param {Child} control
 * @param {boolean} [unseenLabel]
 */
function field(label, control, unseenLabel) {
  return h(
    "label.kw-field",
    null,
    h("span", { class: unseenLabel && "kw-unseen" }, label),
    control,
  );
}

/**
 * A part that opens on request, and is drawn only while open. Its state is `board.local[name]`.
 * @param {import("./board.js").Board} board
 * @param {string} name
 * @param {string} summary
 * @param {() => Child} content
 * @param {unknown} [draft] What is typed in it. With any, it starts open, as after a reload.
 */
export function fold(board, name, summary, content, draft) {
  if (draft) board.local[name] ??= true;
  const open = Boolean(board.local[name]);
  const toggle = foldButton(summary, open, (to) => board.set({ [name]: to }));
  return h("div", null, toggle, open && h("div.kw-stack", null, content()));
}

/**
 * A fold's button alone, for content that stands elsewhere or that Python must be asked for.
 * @param {string} summary
 * @param {unknown} isOpen
 * @param {(open: boolean) => unknown} onToggle
 */
export function foldButton(summary, isOpen, onToggle) {
  const props = { class: "kw-fold", "aria-expanded": Boolean(isOpen) };
  return button(summary, () => onToggle(!isOpen), props);
}

/**
 * A button for what cannot be undone. A press puts the choice of `no` and `yes` in its place.
 * @param {import("./board.js").Board} board
 * @param {string} key What is asked about. A board asks about one thing at a time.
 * @param {{ ask: string, no: string, yes: string }} labels
 * @param {() => unknown} act
 * @param {...Child} before Other buttons, which make way for the choice.
 */
export function askFirst(board, key, { ask, no, yes }, act, ...before) {
  const askAbout = (/** @type {string | null} */ askingAbout) => () => board.set({ askingAbout });
  if (board.local.askingAbout !== key) return [before, button(ask, askAbout(key))];
  async function agree() {
    await act();
    askAbout(null)();
  }
  return [button(no, askAbout(null)), button(yes, agree, { once: true })];
}

/**
 * @param {string} title
 * @param {...Child} content
 */
export function card(title, ...content) {
  return h("div.kw-card.kw-stack", null, h("h2", null, title), content);
}

/**
 * A table whose first column names each row. It scrolls when it is too large.
 * @param {string} label
 * @param {Child[]} headings
 * @param {Child[][]} rows
 */
export function dataTable(label, headings, rows) {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  const body = rows.map(([name, ...cells]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", null, cell)),
    ),
  );
  return h(
    "div.kw-data",
    { role: "group", tabindex: 0, "aria-label": label },
    h("table", null, h("thead", null, h("tr", null, head)), h("tbody", null, body)),
  );
}

/**
 * Shown on dashboards alone, because a notebook's address does not carry settings.
 * @param {import("./board.js").Board} board
 */
export function shareButton(board) {
  return board.kit.dashboard && button("Share link", () => shareLink(board));
}

/**
 * Lets arrow keys move between the buttons of a group, to the nearest one in that direction.
 * @param {KeyboardEvent & { target: HTMLElement, currentTarget: HTMLElement }} event
 */
export function moveByArrows(event) {
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[
    event.key
  ];
  if (!way) return;
  event.preventDefault();
  const here = event.target.getBoundingClientRect();
  const reach = [...event.currentTarget.querySelectorAll("button")].map((candidate) => {
    const there = candidate.getBoundingClientRect();
    const [dx, dy] = [there.left - here.left, there.top - here.top];
    const ahead = dx * way[0] + dy * way[1];
    const aside = Math.abs(dx * way[1] + dy * way[0]);
    // Up and down take the very next row; left and right keep to their own.
    return { candidate, ahead, cost: way[1] ? ahead * 20 + aside : ahead + aside * 20 };
  });
  const [nearest] = reach.filter(({ ahead }) => ahead > 4).sort((a, b) => a.cost - b.cost);
  nearest?.candidate.focus();
}
