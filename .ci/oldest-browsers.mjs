// Fails on JavaScript or CSS that the oldest supported browsers lack, going by MDN's tables.
// Usage: node .ci/oldest-browsers.mjs FOLDER

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import process from "node:process";
import { parse as parseScript } from "acorn";
import { full as walkScript } from "acorn-walk";
import { parse as parseStyle, walk as walkStyle } from "css-tree";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

// old-browser.html turns away anything older, and must itself run anywhere.
const OLDEST = { safari_ios: 16.4, safari: 16.4, chrome: 111, firefox: 121 };
const SYNTAX = 2022;
const ES5_FILE = "old-browser.html";

// Used only where a browser that lacks them loses nothing that matters.
const OPTIONAL = new Set([
  "AbortSignal.any", // anywidget-shims.js supplies it.
  "break-after",
  "cursor",
  "font-family: ui-monospace",
  "forced-color-adjust",
  "navigator.vibrate",
  "overflow-anchor",
  "page",
  "resize",
  "zoom",
]);

/**
 * @param {any} feature An entry in MDN's tables. One that they do not have passes.
 * @returns {boolean}
 */
function isTooNew(feature) {
  const support = feature?.__compat?.support;
  const has = (/** @type {string} */ browser) =>
    [support[browser]].flat().some((way) => {
      const isPlain = !(way.prefix || way.alternative_name || way.flags);
      const since = Number.parseFloat(String(way.version_added).replace("≤", ""));
      return isPlain && since <= OLDEST[browser];
    });
  return Boolean(support) && !Object.keys(OLDEST).every(has);
}

// The type of `x` in `x.name()` is not known, so a name fails if it is too new on one of the
// types that pages handle, and is old on none.
const HANDLED = /Element$|^(Array|Blob|Document|Map|Node|Range|Response|Selection|Set|String)$/;
const methods = Object.entries({ ...api, ...javascript.builtins })
  .filter(([type]) => HANDLED.test(type))
  .flatMap(([, features]) => Object.entries(features));
const newMethods = new Set(methods.map(([name]) => name));
for (const [name, feature] of methods) if (!isTooNew(feature)) newMethods.delete(name);

/**
 * @param {string} source
 * @param {5 | 2022} ecmaVersion
 * @returns {string[]}
 */
function tooNewInScript(source, ecmaVersion) {
  const found = [];
  const sourceType = ecmaVersion === 5 ? "script" : "module";
  walkScript(parseScript(source, { ecmaVersion, sourceType }), (node) => {
    if (node.type === "Identifier" && isTooNew(globalNamed(node.name))) found.push(node.name);
    if (node.type === "MemberExpression" && !node.computed) {
      const [owner, name] = [globalNamed(node.object.name), node.property.name];
      const feature = owner?.[`${name}_static`] ?? owner?.[name];
      if (isTooNew(feature)) found.push(`${node.object.name}.${name}`);
    }
    if (node.type === "CallExpression" && newMethods.has(node.callee.property?.name)) {
      found.push(`${node.callee.property.name}()`);
    }
  });
  return found;
}

/** @param {string} name */
function globalNamed(name) {
  const objects = { document: api.Document, navigator: api.Navigator, window: api.Window };
  return objects[name] ?? javascript.builtins[name] ?? api[name];
}

/**
 * @param {string} source
 * @returns {string[]}
 */
function tooNewInStyle(source) {
  const found = [];
  const onParseError = (/** @type {Error} */ error) => found.push(`nesting, or ${error.message}`);
  walkStyle(parseStyle(source, { onParseError, parseCustomProperty: true }), function (node) {
    const { type, name, property } = node;
    if (type === "Atrule" && name === "supports") return this.skip;
    if (this.rule && (type === "Rule" || type === "Atrule")) found.push("nesting");
    const features = {
      Atrule: [css["at-rules"][name]],
      Declaration: [css.properties[property]],
      Dimension: [css.types.length[node.unit]],
      Function: [css.types[name], css.types.color[name]],
      Identifier: [css.properties[this.declaration?.property]?.[name]],
      PseudoClassSelector: [css.selectors[name]],
      PseudoElementSelector: [css.selectors[name]],
    };
    // A property may be too new where its prefixed twin stands beside it.
    const twin = `-webkit-${property ?? this.declaration?.property}`;
    if (this.block?.children.some((other) => other.property === twin)) return;
    if (!features[type]?.some(isTooNew)) return;
    if (type === "Identifier") found.push(`${this.declaration.property}: ${name}`);
    else found.push(name ?? property ?? node.unit);
  });
  return found;
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function tooNewInFile(path) {
  const source = readFileSync(path, "utf8");
  if (path.endsWith(".css")) return tooNewInStyle(source);
  if (path.endsWith(".js")) return tooNewInScript(source, SYNTAX);
  const page = source.replaceAll(/\{([{%#]).*?[}%#]\}/gs, "");
  const inside = (/** @type {string} */ tag) =>
    Array.from(page.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, "gs")), ([, text]) => text);
  const syntax = path.endsWith(ES5_FILE) ? 5 : SYNTAX;
  return [
    ...inside("style").flatMap(tooNewInStyle),
    ...inside("script").flatMap((script) => tooNewInScript(script, syntax)),
  ];
}

/** @param {string} feature A name, or a CSS property and its value. */
function isOptional(feature) {
  return OPTIONAL.has(feature) || OPTIONAL.has(feature.split(":")[0]);
}

const folder = process.argv[2];
for (const name of readdirSync(folder, { recursive: true })) {
  if (!/\.(css|js|html|j2)$/.test(name)) continue;
  const path = join(folder, name);
  let found;
  try {
    found = tooNewInFile(path).filter((feature) => !isOptional(feature));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    found = [`this syntax: ${error.message}`];
  }
  for (const feature of new Set(found)) {
    console.error(`${path}: the oldest supported browsers lack ${feature}`);
    process.exitCode = 1;
  }
}
