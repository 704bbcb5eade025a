// Views describe elements with h(), and patch() makes the page match. Elements that stay keep their
// focus, and text is only ever set as text.

/**
 * @typedef {Record<string, any>} Props Attributes, `on…` listeners, and `style` as an object.
 *   `class` may be a list, whose false entries are left out.
 *   A change of `key` makes a new element, and a change of `replay` restarts its animation.
 * @typedef {{ tag: string, props: Props, children: (Spec | string)[] }} Spec
 * @typedef {Spec | string | number | boolean | null | undefined | Child[]} Child
 */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, Spec>} */
const drawnFrom = new WeakMap();

/**
 * @param {string} selector A tag and classes, as in "button.kw-primary".
 * @param {Props | null} [props]
 * @param {...Child} children
 * @returns {Spec}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  if (props?.class) classes.push(...[props.class].flat().filter(Boolean));
  return {
    tag,
    props: { ...props, class: classes.join(" ") || null },
    // A child left out keeps its place as empty text, so its siblings keep their elements.
    children: children.flat(Number.POSITIVE_INFINITY).map((child) => {
      if (child === null || child === undefined || typeof child === "boolean") return "";
      return typeof child === "object" ? child : String(child);
    }),
  };
}

/**
 * @param {Element} element
 * @param {Spec} spec
 * @param {boolean} settled False while Python has yet to answer, when inputs keep what they show.
 */
export function patch(element, spec, settled) {
  const before = drawnFrom.get(element)?.props;
  drawnFrom.set(element, spec);
  for (const name of Object.keys({ ...before, ...spec.props })) {
    setProp(element, name, spec.props[name], before?.[name]);
  }
  spec.children.forEach((child, place) => {
    patchChild(element, element.childNodes[place], child, settled);
  });
  while (element.childNodes.length > spec.children.length) element.lastChild.remove();
  if (!before || settled) syncInput(element, spec.props);
}

/**
 * @param {Element} parent
 * @param {ChildNode | undefined} node
 * @param {Spec | string} spec
 * @param {boolean} settled
 */
function patchChild(parent, node, spec, settled) {
  const old = node && drawnFrom.get(node);
  let fresh;
  if (typeof spec === "string") {
    if (!(node instanceof Text)) fresh = new Text(spec);
    else if (node.data !== spec) node.data = spec;
  } else if (old?.tag === spec.tag && old.props.key === spec.props.key) {
    patch(node, spec, settled);
  } else {
    const inSvg = spec.tag === "svg" || parent.namespaceURI === SVG;
    fresh = inSvg ? document.createElementNS(SVG, spec.tag) : document.createElement(spec.tag);
    patch(fresh, spec, settled);
  }
  if (fresh && node) node.replaceWith(fresh);
  else if (fresh) parent.append(fresh);
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {any} value
 * @param {any} before
 */
function setProp(element, name, value, before) {
  if (value === before || name === "key" || name === "checked") return;
  if (name === "value" && element.localName !== "option") return;
  if (name === "replay") {
    // CSS restarts an animation when its name changes, so a stylesheet gives "a" and "b" one each.
    if (value === null) delete element.dataset.replay;
    else element.dataset.replay = element.dataset.replay === "a" ? "b" : "a";
  } else if (name.startsWith("on")) {
    // The result is dropped, because the browser cancels an event whose handler returns false.
    element[name] = value ? (/** @type {Event} */ event) => void value(event) : null;
  } else if (name === "style") {
    for (const rule of Object.keys({ ...before, ...value })) {
      if (value?.[rule] !== before?.[rule]) element.style.setProperty(rule, value?.[rule] ?? "");
    }
  } else if (name.startsWith("aria-") && typeof value === "boolean") {
    element.setAttribute(name, String(value));
  } else if (value === null || value === undefined || value === false) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true ? "" : value);
  }
}

/**
 * Inputs show the view's values, so a text field's view must keep what is typed in it.
 * @param {HTMLInputElement} input
 * @param {Props} props
 */
function syncInput(input, { value, checked }) {
  if (value !== undefined && String(input.value) !== String(value)) input.value = value;
  if (checked !== undefined) input.checked = checked;
}
