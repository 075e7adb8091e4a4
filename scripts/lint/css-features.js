// Lists the features that some CSS uses, each with its entry in MDN's data.
import { parse, walk } from '@eslint/css-tree';
import { mdn } from './browsers.js';

const { properties, selectors, types, 'at-rules': atRules } = mdn.css;

const FUNCTIONS = {
  ...types,
  ...types.color,
  ...types.gradient,
  ...types.image,
  ...types['basic-shape'],
  linear: types['easing-function']['linear-function'],
  style: atRules.container.style_queries_for_custom_properties,
  'scroll-state': atRules.container['scroll-state_queries'],
};

/** MDN lists a keyword such as `safe` under the longhand alone. */
const longhandOf = (property) => property.replace(/^place-/, 'align-');

/** The vendor prefixes that a property has elsewhere in its block. */
function prefixesOf({ property }, block) {
  return (block?.children.toArray() ?? [])
    .map((sibling) => /^(-\w+-)(.+)/.exec(sibling.property) ?? [])
    .filter(([, , unprefixed]) => unprefixed === property)
    .map(([, prefix]) => prefix);
}

/** By the type of a node. The second argument is what the node is inside. */
const READERS = {
  Atrule: ({ name }) => ({ name: `@${name}`, data: atRules[name] }),
  Feature: ({ name, kind }) => ({ name, data: atRules[kind]?.[name] }),
  FeatureFunction: ({ feature }) => ({ name: `${feature}()`, data: FUNCTIONS[feature] }),
  Rule: (_, { rule }) => rule && { name: 'Nesting', data: selectors.nesting },
  PseudoClassSelector: ({ name }) => ({ name: `:${name}`, data: selectors[name] }),
  PseudoElementSelector: ({ name }) => ({ name: `::${name}`, data: selectors[name] }),
  Dimension: ({ unit }) => ({ name: `The unit ${unit}`, data: types.length[unit] }),
  Function: ({ name }) => ({ name: `${name}()`, data: FUNCTIONS[name] }),
  Declaration: (node, { block }) => ({
    name: node.property,
    data: properties[node.property],
    prefixes: prefixesOf(node, block),
  }),
  Identifier({ name }, { declaration, block, function: call }) {
    if (call && name === 'from') {
      return { name: `${call.name}(from)`, data: FUNCTIONS[call.name]?.relative_syntax };
    }
    // MDN dates a keyword from when its property lost the prefix.
    if (!declaration || prefixesOf(declaration, block).length) return undefined;
    const data = properties[longhandOf(declaration.property)]?.[name];
    return { name: `${declaration.property}: ${name}`, data };
  },
};

/** Leaves out what is inside `@supports`. */
export function cssFeatures(text) {
  const features = [];
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    const feature = READERS[node.type]?.(node, this);
    if (feature) features.push({ ...feature, offset: node.loc.start.offset });
    return undefined;
  });
  return features;
}
