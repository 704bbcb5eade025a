// What the trainer and the games share in the browser, and hearing when any of them changes it.

export const PROGRESS = "kwatlab:awatese:progress";
export const KNOWN = "kwatlab:awatese:known";
export const SHOWN = "kwatlab:awatese:shown";
const CHANGED_HERE = "kwatlab:stored";

/**
 * @param {string} key
 * @returns {string | null}
 */
export function readText(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @returns {any} Null if there is nothing there, or it is not JSON.
 */
export function read(key) {
  try {
    return JSON.parse(readText(key));
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {object} value
 * @returns {boolean} False if the browser would not store it.
 */
export function write(key, value) {
  const text = JSON.stringify(value);
  if (text === readText(key)) return true;
  try {
    localStorage.setItem(key, text);
  } catch {
    return false;
  }
  // The browser tells other tabs, but not the other widgets of this notebook.
  queueMicrotask(() => dispatchEvent(new CustomEvent(CHANGED_HERE, { detail: key })));
  return true;
}

/**
 * @param {string} key
 * @param {AbortSignal} signal
 * @param {() => void} onChange
 */
export function watch(key, signal, onChange) {
  // An event with no key says that everything was cleared.
  addEventListener("storage", (event) => (event.key ?? key) === key && onChange(), { signal });
  addEventListener(CHANGED_HERE, (event) => event.detail === key && onChange(), { signal });
}
