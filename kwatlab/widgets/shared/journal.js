// The browser's copy of a widget's work. Each tab resumes its own; a new tab takes the latest.

/**
 * @typedef {{ after: number, serial: number, heading: object, part: string, kept: number,
 *   added: any[] }} Change
 */

export class Journal {
  /** @param {string} key */
  constructor(key) {
    this.key = key;
    /** @type {number | null} */
    this.serial = null;
    /** @type {any[]} */
    this.entries = [];
  }

  /** @returns {string | null} */
  read() {
    try {
      return sessionStorage.getItem(this.key) ?? localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  /**
   * @param {Change} change
   * @returns {boolean} False if the browser would not store it.
   */
  take({ serial, heading, part, kept, added }) {
    this.serial = serial;
    this.entries = this.entries.slice(0, kept).concat(added);
    return store(this.key, JSON.stringify({ ...heading, [part]: this.entries }));
  }

  /** Keeps work that this version cannot read out of the way of new work. */
  setAside() {
    store(`${this.key}:unread`, this.read());
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
function store(key, text) {
  try {
    sessionStorage.setItem(key, text);
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
