// Reads and edits the syntax of built code.
import { parseAst } from 'vite';

function nodesIn(tree, found = []) {
  if (tree.type) found.push(tree);
  for (const child of Object.values(tree))
    if (child && typeof child === 'object') nodesIn(child, found);
  return found;
}

/** Each use of a property's name in some code. */
export const propertiesIn = (code) =>
  nodesIn(parseAst(code)).flatMap(({ computed, key, property }) => {
    const name = key ?? property;
    return !computed && name?.type === 'Identifier' ? name.name : [];
  });

/** Replaces some spans of a text, which do not overlap. */
export function edited(code, edits) {
  let done = 0;
  const pieces = edits
    .toSorted((a, b) => a.start - b.start)
    .map(({ start, end, text }) => {
      const before = code.slice(done, start);
      done = end;
      return before + text;
    });
  return pieces.join('') + code.slice(done);
}

/** What comes before a function's body once it is an arrow, if an arrow can do the same. */
export function arrowHeadOf({ start, end, body, async, generator }, code) {
  if (generator || /\b(this|arguments|new\.target)\b/.test(code.slice(start, end)))
    return undefined;
  return `${async ? 'async' : ''}${code.slice(code.indexOf('(', start), body.start)}=>`;
}

/** Makes arrows of the nameless functions that a minifier leaves where it inlines one. */
export function withArrows(code) {
  const edits = nodesIn(parseAst(code)).flatMap((node) => {
    const { type, id, start, end, body } = node;
    // A method is such an expression too, without the word.
    const isPlain = type === 'FunctionExpression' && !id && code[start] !== '(';
    const head = isPlain && arrowHeadOf(node, code);
    // A function among the parameters would have edits of its own.
    if (!head || /\bfunction\b/.test(head)) return [];
    return [
      { start, end: body.start, text: `(${head}` },
      { start: end, end, text: ')' },
    ];
  });
  return edited(code, edits);
}
