// Prints, as JSON, the property names in each module on the command line, and those that are built
// into JavaScript and the browser. scene_keys.py compares them with Python's.

import { readFileSync } from "node:fs";
import ts from "typescript";

function* nodesIn(root) {
  const waiting = [root];
  for (const node of waiting) {
    yield node;
    ts.forEachChild(node, (child) => void waiting.push(child));
  }
}

/** How a node uses a name, and the name. `own` ones are a view's keys, options and strings. */
function useOf(node) {
  const { parent } = node;
  if (ts.isPropertyAccessExpression(node)) {
    // Data has no methods.
    if (ts.isCallExpression(parent) && parent.expression === node) return [];
    const assigned = parent.left === node && /^(\?\?)?=$/.test(parent.operatorToken?.getText());
    return [assigned ? "own" : "reads", node.name.text];
  }
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent) && !node.dotDotDotToken) {
    return [node.initializer ? "own" : "reads", (node.propertyName ?? node.name).text];
  }
  if (ts.isObjectLiteralElement(node) || ts.isClassElement(node)) return ["own", node.name?.text];
  if (ts.isImportDeclaration(node)) return ["imports", node.moduleSpecifier.text];
  if (!ts.isStringLiteral(node)) return [];
  return [parent.argumentExpression === node ? "reads" : "own", node.text];
}

function namesIn(path) {
  const file = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true);
  const lines = { reads: new Map(), own: new Map(), imports: new Map() };
  for (const node of nodesIn(file)) {
    const [use, name] = useOf(node);
    if (name) lines[use].set(name, file.getLineAndCharacterOfPosition(node.end).line + 1);
  }
  return lines;
}

function builtInNames() {
  const library = ts.getDefaultLibFilePath({ target: ts.ScriptTarget.ES2023 });
  const files = ts.createProgram([library], { noLib: false, types: [] }).getSourceFiles();
  return files
    .flatMap((file) => [...nodesIn(file)])
    .filter((node) => ts.isTypeElement(node) || ts.isVariableDeclaration(node))
    .flatMap((node) => node.name?.text ?? []);
}

const views = new Map(process.argv.slice(2).map((path) => [path, namesIn(path)]));
const plain = (_, value) => (value instanceof Map ? Object.fromEntries(value) : value);
console.log(JSON.stringify({ views, builtIn: builtInNames() }, plain));
