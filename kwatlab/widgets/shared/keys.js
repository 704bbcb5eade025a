// Keys pressed in a widget stay in it. In a notebook they would cut, add and run cells.

/** @param {HTMLElement} root */
export function keepKeysWithin(root) {
  // A click beside the controls, or in Safari on a button, would otherwise focus the cell.
  root.tabIndex = -1;
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => event.stopPropagation());
  }
  // A host may hear keys before we do. Its bindings end in :focus, so a mark on the root is too late.
  root.addEventListener("focusin", (event) => {
    /** @type {Element} */ (event.target).setAttribute("data-lm-suppress-shortcuts", "true");
  });
}
