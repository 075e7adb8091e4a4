// Vite plugins for the built scripts.
import ts from 'typescript';

const MINIFIERS = {
  css: (text) =>
    text
      .replace(/\/\*.*?\*\//gs, '')
      .replace(/\s+/g, ' ')
      .replace(/ ?([{};,]) ?/g, '$1')
      .replaceAll(': ', ':')
      .replaceAll(';}', '}'),
  // A run of white space means the same as one space, and none at all may not.
  html: (text) => text.replace(/\s*\n\s*/g, ' ').replace(/ (\/?>)/g, '$1'),
};

/** Takes the layout out of Lit's `css` and `html` templates, which a minifier must leave alone. */
export function minifyTemplates() {
  return {
    name: 'minify-templates',
    enforce: 'pre',
    transform(code, id) {
      if (!id.endsWith('.ts') || !/\b(css|html)`/.test(code)) return undefined;
      const edits = [];
      const visit = (node) => {
        const minify = ts.isTaggedTemplateExpression(node) && MINIFIERS[node.tag.getText()];
        if (minify) {
          const { head = node.template, templateSpans = [] } = node.template;
          for (const part of [head, ...templateSpans.map(({ literal }) => literal)]) {
            edits.push({ start: part.getStart(), end: part.end, text: minify(part.getText()) });
          }
        }
        ts.forEachChild(node, visit);
      };
      visit(ts.createSourceFile(id, code, ts.ScriptTarget.ES2022, true));
      return edits
        .sort((a, b) => b.start - a.start)
        .reduce(
          (rest, { start, end, text }) => rest.slice(0, start) + text + rest.slice(end),
          code,
        );
    },
  };
}

/**
 * Lit lists its versions, and what decorators declare, in globals. A private copy has no use for
 * them, and they would make a page's own Lit warn of a second version.
 */
export function withoutLitGlobals() {
  return {
    name: 'without-lit-globals',
    transform(code, id) {
      if (!/node_modules\/@?lit/.test(id)) return undefined;
      return code
        .replace(/\w+\.\w+Versions\?\?=/g, '')
        .replace(/(\w+\.)?litPropertyMetadata(\?\?=new WeakMap)?/g, '(new WeakMap)');
    },
  };
}

/** Escapes what is not ASCII in JavaScript or JSON. Strings, patterns and names all take `\u`. */
export function toAscii(code) {
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return code.replace(/[\x80-\uffff]/g, escape);
}

/** A script that is served with no charset is read in its page's, which may be anything. */
export function asciiOnly() {
  return {
    name: 'ascii-only',
    // After the minifier, which turns escapes back into characters.
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) chunk.code = toAscii(chunk.code);
    },
  };
}
