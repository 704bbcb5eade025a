// Numbers in the style that the user chose.

/** @typedef {"fraction" | "decimal" | "percent"} Style */

const COUNT = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** @param {number} number */
export function count(number) {
  return COUNT.format(number);
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * A share of a whole. Rounding never makes a rare thing look impossible, or a likely one certain.
 * @param {Style} style
 * @param {number} part
 * @param {number} whole
 */
export function share(style, part, whole) {
  if (!whole) return "–";
  if (style === "fraction") return whole === 1 && !part ? "0" : `${count(part)}/${count(whole)}`;
  const value = part / whole;
  const margin = Math.min(value, 1 - value);
  const places = margin ? Math.max(3, 1 - Math.floor(Math.log10(margin))) : 0;
  if (style === "decimal") return value.toFixed(places);
  return `${(100 * value).toFixed(Math.max(0, places - 2))}%`;
}

/**
 * A round number on an axis, with no spare digits.
 * @param {Style} style
 * @param {number} value
 */
export function tick(style, value) {
  if (style === "percent") return `${Number((100 * value).toPrecision(6))}%`;
  if (style === "decimal" || Number.isInteger(value)) return String(value);
  const whole = 1e6;
  const part = Math.round(value * whole);
  const common = divisor(part, whole);
  return `${part / common}/${whole / common}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {number} a
 * @param {number} b
 * @returns {number}
 */
function divisor(a, b) {
  return b ? divisor(b, a % b) : a;
}
