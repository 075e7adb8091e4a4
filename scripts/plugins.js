// Vite plugins for the built scripts.
import { minify } from '@swc/core';
import { transformSync } from 'esbuild';
import ts from 'typescript';
import { minifySync, transformWithOxc } from 'vite';
import { inRoot } from './project.js';
import { reorder } from './statement-order.js';
import { edited, propertiesIn, withArrows } from './syntax.js';

/** Stands for a template's expression. To CSS it is a name, which a minifier leaves as it is. */
const HOLE = '__hole__';

const MINIFIERS = {
  css(text) {
    const options = { loader: 'css', minifyWhitespace: true, charset: 'utf8' };
    return transformSync(text, options).code.trim();
  },
  // Lit's bindings are no HTML that a minifier knows. A run of white space means the same as one space.
  html: (text) => text.replace(/\s*\n\s*/g, ' ').replace(/ (\/?>)/g, '$1'),
};

/** The edits that minify one template, each of the text between two of its expressions. */
function editsOf(template, minify) {
  const { head = template, templateSpans = [] } = template;
  const parts = [head, ...templateSpans.map(({ literal }) => literal)];
  const texts = minify(parts.map(({ rawText }) => rawText).join(HOLE)).split(HOLE);
  if (texts.length !== parts.length) throw new Error(`Cannot minify ${template.getText()}`);
  return parts.map((part, index) => ({
    // Past the opening ` or }, and short of the closing ${ or `.
    start: part.getStart() + 1,
    end: part.end - (index < parts.length - 1 ? 2 : 1),
    text: texts[index],
  }));
}

/**
 * Takes the layout out of `css` and `html` templates, which a minifier must leave alone. esbuild does
 * the CSS. A plugin made for this would add an HTML minifier for what is one pattern here.
 */
export function minifyTemplates() {
  return {
    name: 'minify-templates',
    enforce: 'pre',
    transform(code, id) {
      if (!id.endsWith('.ts') || !/\b(css|html)`/.test(code)) return undefined;
      const edits = [];
      const visit = (node) => {
        const minify = ts.isTaggedTemplateExpression(node) && MINIFIERS[node.tag.getText()];
        if (minify) edits.push(...editsOf(node.template, minify));
        // The tag is `String.raw`, which matters only to a backslash.
        if (minify === MINIFIERS.css && !node.getText().includes('\\'))
          edits.push({ start: node.getStart(), end: node.tag.end, text: '' });
        ts.forEachChild(node, visit);
      };
      visit(ts.createSourceFile(id, code, ts.ScriptTarget.ES2022, true));
      return edited(code, edits);
    },
  };
}

/**
 * Makes each `import * as` a plain object of the exports that anything reads. The bundler's own has
 * a getter for every export, and so keeps those that only the builder uses.
 */
export function plainNamespaces(isRead) {
  async function exportsOf(path, importer, context) {
    const { id, code, exports } = await context.load(await context.resolve(path, importer));
    const stars = [...code.matchAll(/export \* from ['"](.*?)['"]/g)];
    const more = await Promise.all(stars.map(([, next]) => exportsOf(next, id, context)));
    return [...exports, ...more.flat()].filter(isRead).sort();
  }
  return {
    name: 'plain-namespaces',
    async transform(code, id) {
      const imports = [...code.matchAll(/import \* as (\w+) from (['"].*?['"]);/g)];
      for (const [line, name, path] of imports) {
        const names = await exportsOf(path.slice(1, -1), id, this);
        const list = (between) => names.map((each) => `${each}${between}${name}$${each}`);
        const plain = `import {${list(' as ')}} from ${path}; const ${name} = {${list(':')}};`;
        code = code.replace(line, () => plain);
      }
      return imports.length ? code : undefined;
    },
  };
}

/** Gives lit-html, which writes a global, a `globalThis` of its own. */
export function withoutLitGlobals() {
  const own = inRoot('scripts/lit-globals.js');
  const inject = { globalThis: [own, 'page'] };
  return {
    name: 'without-lit-globals',
    transform(code, id) {
      const writes = /node_modules\/.*\/lit-html\.js$/.test(id);
      return writes ? transformWithOxc(code, id, { inject, sourcemap: false }) : undefined;
    },
  };
}

/**
 * A second minifier inlines what Vite's own leaves, which takes 2 to 4% off, gzipped. Putting the
 * result in order takes off as much again.
 */
export function minifyFurther() {
  return {
    name: 'minify-further',
    async generateBundle({ format }, bundle) {
      // A part's top level is its own, and so is all that an IIFE holds.
      const [toplevel, module] = [format !== 'iife', format === 'es'];
      const inlining = { ecma: 2022, compress: { passes: 2 }, mangle: true, toplevel, module };
      const naming = { compress: { target: 'es2022' }, mangle: { toplevel }, module };
      for (const chunk of Object.values(bundle)) {
        const { code } = await minify(chunk.code, inlining);
        // Variables are named in their order, so they are named again.
        const named = minifySync(chunk.fileName, reorder(withArrows(code), format), naming);
        if (named.errors.length) throw new Error(named.errors[0].message);
        chunk.code = named.code;
      }
    },
  };
}

const LETTERS = [...'etnrisoalcudhpfmgvbywxkSCTMAEPORDLINBFjqzWHGUVKJZXYQ'];
const SHORT_NAMES = ['', ...LETTERS].flatMap((first) => LETTERS.map((last) => first + last));

/** Gives each of some properties a short name, which is the same in every chunk. */
export function shortenProperties(names) {
  return {
    name: 'shorten-properties',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle);
      const uses = new Map();
      for (const name of chunks.flatMap(({ code }) => propertiesIn(code)))
        uses.set(name, (uses.get(name) ?? 0) + 1);
      const free = SHORT_NAMES.filter((name) => !uses.has(name));
      const long = names
        .filter((name) => name.length > 2 && uses.has(name))
        .sort((a, b) => uses.get(b) - uses.get(a));
      const options = {
        mangleProps: new RegExp(`^(${long.join('|')})$`),
        mangleCache: Object.fromEntries(long.map((name, index) => [name, free[index]])),
      };
      for (const chunk of chunks) chunk.code = transformSync(chunk.code, options).code;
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
