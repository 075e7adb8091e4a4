// Reports the array methods that Prototype.js, on a host page, replaces with ones that act otherwise.
import { builtInsOf } from './built-ins.js';

const ADVICE = {
  from: 'Prototype.js replaces Array.from. Spread the items, and then map them.',
  entries: "Prototype.js replaces an array's entries(). Use forEach, or an index.",
};

export const noReplacedBuiltIns = {
  meta: { type: 'problem' },
  create(context) {
    const { ownersOf } = builtInsOf(context);
    return {
      'MemberExpression[property.name=/^(from|entries)$/]'(node) {
        if (ownersOf(node).includes('Array')) {
          context.report({ node, message: ADVICE[node.property.name] });
        }
      },
    };
  },
};
