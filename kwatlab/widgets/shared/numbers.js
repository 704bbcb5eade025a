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
 * A chance as a percentage, just as `percent` in core/text.py writes it.
 * @param {number | number[]} chance A number, or better the counts `[part, whole]`.
 * @param {number} [places]
 * @returns {string}
 */
export function percent(chance, places) {
  const [part, whole] = Array.isArray(chance) ? chance : [Math.round(chance * 1e12), 1e12];
  const uncertain = part > 0 && part < whole;
  if (places !== undefined) {
    const [steps, all] = [halfUp(part, whole, places + 2), 10 ** (places + 2)];
    if (uncertain && steps === 0) return `<${percent([1, all], places)}`;
    if (uncertain && steps === all) return `>${percent([all - 1, all], places)}`;
    return `${(steps / 10 ** places).toFixed(places)}%`;
  }
  const needed = placesFor(part, whole);
  if (needed > 7) return 2 * part < whole ? "almost 0%" : "almost 100%";
  const written = percent([part, whole], needed - 2);
  const keepsZero = written.length === "6.0%".length && (100 * part) % whole > 0;
  return keepsZero ? written : written.replace(".0%", "%");
}

/**
 * A count out of a whole, in the style that the user chose.
 * @param {Style} style
 * @param {number} part
 * @param {number} whole
 */
export function share(style, part, whole) {
  if (!whole) return "–";
  if (style === "percent") return percent([part, whole]);
  if (style === "fraction") return whole === 1 && !part ? "0" : `${count(part)}/${count(whole)}`;
  const places = part % whole ? placesFor(part, whole) : 0;
  return (halfUp(part, whole, places) / 10 ** places).toFixed(places);
}

/**
 * The decimal places that tell a share from 0 and from 1 by two figures, and at least three.
 * @param {number} part
 * @param {number} whole
 */
function placesFor(part, whole) {
  const margin = Math.min(part, whole - part);
  let places = 3;
  while (margin > 0 && margin * 10 ** (places - 1) < whole) places += 1;
  return places;
}

/**
 * A share in units of its last decimal place. `toFixed` would round 6/160 down, as a float.
 * @param {number} part
 * @param {number} whole
 * @param {number} places
 */
function halfUp(part, whole, places) {
  return Number((2n * BigInt(part) * 10n ** BigInt(places) + BigInt(whole)) / (2n * BigInt(whole)));
}

/**
 * A round number on an axis, with no spare digits.
 * @param {Style} style
 * @param {number} value
 */
export function tick(style, value) {
  if (style === "percent") return percentTick(value);
  if (style === "decimal" || Number.isInteger(value)) return String(value);
  const whole = 1e6;
  const part = Math.round(value * whole);
  const common = divisor(part, whole);
  return `${part / common}/${whole / common}`;
}

/** @param {number} value */
export function percentTick(value) {
  return percent(value, 6).replace(/\.?0*%/, "%");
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
