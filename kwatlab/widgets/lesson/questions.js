// Predictions, verdicts and questions.

import { button, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { act, draft, feedback, letter, mainButton, marking, slider } from "./parts.js";

/**
 * @typedef {import("./parts.js").Board} Board
 * @typedef {import("./parts.js").Part} Part
 */

/**
 * @param {string} mark
 * @param {string} text
 * @param {() => unknown} onPress
 * @param {import("../shared/dom.js").Props} props
 */
function option(mark, text, onPress, props) {
  const label = [h("b.kw-disc", { "aria-hidden": true }, mark), h("span", null, text)];
  return button(label, onPress, { class: "kw-option", ...props });
}

/**
 * @param {Board} board
 * @param {Part} part
 */
export function prediction(board, part) {
  if (part.done) {
    return h("div.kw-slip", { role: "status" }, said("Locked in", part.said, part.reason));
  }
  const [{ answer, reason }, edit] = draft(board, part, { answer: null, reason: "" });
  const move = [answer, reason];
  const choices = part.options.map(([key, text], n) =>
    option(letter(n), text, () => edit({ answer: key }), { "aria-pressed": key === answer }),
  );
  return [
    choices.length
      ? h("div.kw-options", null, choices)
      : numberGuess(part, answer, (number) => edit({ answer: number })),
    textField("Why do you think so?", reason, (text) => edit({ reason: text }), {
      maxlength: part.longest,
      spellcheck: "true",
      onEnter: () => act(board, part, move),
    }),
    h("div.kw-row", null, mainButton(board, part, "Lock my prediction", move)),
    h("p.kw-hint", null, "It cannot be changed afterwards. A wrong prediction costs nothing."),
  ];
}

/**
 * @param {Part} part
 * @param {number | null} answer
 * @param {(number: number) => void} choose
 */
function numberGuess({ outOf }, answer, choose) {
  const nudge = (/** @type {number} */ by) => () =>
    choose(Math.max(0, Math.min(outOf, (answer ?? 0) + by)));
  return h(
    "div.kw-guess",
    null,
    button("−", nudge(-1), { "aria-label": "One fewer" }),
    h("p", { role: "status" }, h("b.kw-word", null, answer ?? "?"), ` out of ${outOf}`),
    button("+", nudge(1), { "aria-label": "One more" }),
    slider("Your prediction", answer ?? 0, choose, { min: 0, max: outOf }),
  );
}

/**
 * @param {string} heading
 * @param {string} text
 * @param {string} [reason]
 */
function said(heading, text, reason) {
  return [
    h("span.kw-hint", null, heading),
    h("b.kw-word", null, text),
    reason && h("q", null, h("bdi", null, reason)),
  ];
}

/**
 * @param {Board} _board
 * @param {Part} part
 */
export function verdict(_board, part) {
  if (!part.said) return h("p", null, "Lock your prediction to see the answer.");
  return [
    h("h3", null, part.question),
    h(
      "div.kw-slips",
      null,
      h("div.kw-slip", null, said("You predicted", part.said, part.reason)),
      part.seen && h("div.kw-slip.kw-slip-seen", null, said("Your experiment", part.seen)),
      h("div.kw-slip.kw-slip-true", null, said("The answer", part.prompt)),
    ),
    feedback(part.right ? "right" : "note", part.reply),
  ];
}

/**
 * @param {Board} board
 * @param {Part} part
 */
export function choice(board, part) {
  const options = part.options.map((/** @type {string} */ text, /** @type {number} */ n) => {
    const picked = part.picked.includes(n);
    const right = part.done && part.picked.at(-1) === n;
    return option(picked ? (right ? "✓" : "✗") : letter(n), text, () => act(board, part, n), {
      off: picked || part.done,
      once: true,
      "data-mark": picked && (right ? "right" : "wrong"),
      "aria-label": (picked && `${right ? "Right" : "Wrong"}: ${text}`) || null,
    });
  });
  return [h("div.kw-options", null, options), marking({ ...part, right: part.done })];
}

/**
 * @param {Board} board
 * @param {Part} part
 */
export function question(board, part) {
  const [{ text }, edit] = draft(board, part, { text: part.typed });
  const check = () => !part.done && act(board, part, ["try", text]);
  const label = part.isChance ? "A fraction, decimal or percentage" : "Your answer";
  return [
    h(
      "div.kw-row.kw-answer",
      null,
      textField(label, part.done ? part.typed : text, (typed) => edit({ text: typed }), {
        readonly: part.done,
        maxlength: 40,
        onEnter: check,
      }),
      !part.done && button("Check", check, { class: "kw-primary", once: true }),
      !part.done && part.mayShow && button("Show me", () => act(board, part, "show")),
    ),
    marking(part),
  ];
}
