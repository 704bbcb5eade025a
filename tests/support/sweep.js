// The page's half of sweep.py: it finds text fields, and opens whatever might hide more.
(() => {
  const NOT_TEXT = "[type=checkbox], [type=radio], [type=range], [type=file], [type=submit]";
  const FIELDS = `input:not(${NOT_TEXT}), textarea`;
  const CONTROLS = "button, summary, select, [role=tab], [type=checkbox], [type=radio]";
  // So many buttons in one group are a grid or a shelf, and one stands for them all.
  const CROWD = 9;
  const LEAVE_THE_PAGE = ["Erase everything", "Ask your own question"];
  const MOST_CONTROLS = 300;

  /** @type {Set<string>} */
  const done = new Set();
  /** @type {Map<string, number>} */
  const firstSeenAt = new Map();
  let step = 0;

  /** @param {string} selector */
  function usable(selector) {
    const scope = document.querySelector("dialog:modal") ?? document;
    return [...scope.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility() && !element.matches(":disabled, [aria-disabled=true]"),
    );
  }

  /** @param {HTMLInputElement} element */
  function nameOf(element) {
    return (element.ariaLabel ?? (element.labels?.[0] ?? element).textContent).trim();
  }

  /** Marks each field that is new, by its place in the list that is returned. */
  function newFields() {
    for (const marked of document.querySelectorAll("[data-sweep]")) delete marked.dataset.sweep;
    const fields = usable(FIELDS);
    const fresh = fields.filter((field, place) => {
      const twins = fields.slice(0, place).filter((other) => nameOf(other) === nameOf(field));
      const part = field.closest("[data-part]")?.dataset.part;
      const key = `field ${part} ${nameOf(field)} ${twins.length}`;
      return !done.has(key) && done.add(key);
    });
    return fresh.map((field, place) => {
      field.dataset.sweep = place;
      const { readOnly, inputMode, value } = field;
      return { name: nameOf(field), readOnly, inputMode, value };
    });
  }

  /**
   * What can be done with a control. A lower rank goes first, since a plain button may close a form.
   * @param {HTMLElement} control
   * @returns {{ key: string, rank: number, act: () => void }[]}
   */
  function usesOf(control) {
    const key = nameOf(control).replaceAll(/\d+/g, "");
    if (control instanceof HTMLSelectElement) {
      return [control.length - 1, 0].map((index) => ({
        key: `${key} ${index}`,
        rank: 1,
        act() {
          control.selectedIndex = index;
          control.dispatchEvent(new Event("change", { bubbles: true }));
        },
      }));
    }
    const open = control.matches("[aria-expanded=true], details[open] > summary");
    const group = control.closest("table, [role=group]:not(.kwatlab)") ?? control.parentElement;
    const [first, ...others] = group.querySelectorAll("button");
    if (open || LEAVE_THE_PAGE.includes(key) || (others.length >= CROWD && control !== first))
      return [];
    const rank = control.matches("[aria-expanded], summary") ? 0 : 2;
    return [{ key, rank, act: () => control.click() }];
  }

  /** Uses one control that has not been used, the newest first. False when there is none. */
  function openNext() {
    step += 1;
    const uses = usable(CONTROLS)
      .flatMap(usesOf)
      .filter(({ key }) => !done.has(key));
    for (const { key } of uses) if (!firstSeenAt.has(key)) firstSeenAt.set(key, step);
    const [next] = uses.toSorted(
      (a, b) => firstSeenAt.get(b.key) - firstSeenAt.get(a.key) || a.rank - b.rank,
    );
    if (!next) return false;
    done.add(next.key);
    next.act();
    return true;
  }

  /** Waits for Python to answer all that the user has asked for. */
  async function answered() {
    do await new Promise(requestAnimationFrame);
    while (document.querySelector('[data-unanswered]:not([data-unanswered="0"])'));
  }

  /** The next fields that using the controls reveals, or none when all have been used. */
  async function revealFields() {
    while (openNext()) {
      if (step > MOST_CONTROLS) throw new Error("The page keeps offering new controls");
      await answered();
      const fields = newFields();
      if (fields.length) return fields;
    }
    return [];
  }

  /** What the focused field holds once Python has answered. */
  async function typed() {
    await answered();
    return document.activeElement.value;
  }

  window.sweep = { newFields, revealFields, typed };
})();
