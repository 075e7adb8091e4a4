// Vite plugins for the classic scripts.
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
