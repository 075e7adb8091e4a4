// Reports built-ins and web APIs that a promised browser lacks, unless the file tests for them.
import { lackOf, mdn } from './browsers.js';
import { builtInsOf } from './built-ins.js';

const { builtins } = mdn.javascript;

const globalNamed = (name) => builtins[name] ?? mdn.api[name] ?? mdn.api.Window[name];

function memberOf(owner, name) {
  if (owner === 'globalThis') return globalNamed(name);
  const members = builtins[owner] ?? builtins.Intl[owner] ?? mdn.api[owner];
  return members?.[name] ?? members?.[`${name}_static`];
}

/** `name?.()`, `typeof name`, `!name`, `name && …` or `if (name)`. */
function isTested(node) {
  const { parent } = node;
  if (parent.type === 'ChainExpression') return isTested(parent);
  const isLeft = [parent.object, parent.callee, parent.left].includes(node);
  return (
    (isLeft && (parent.optional || parent.type === 'LogicalExpression')) ||
    ['typeof', '!'].includes(parent.operator) ||
    parent.test === node
  );
}

export const supportedScripts = {
  meta: { type: 'problem' },
  create(context) {
    const { isBuiltIn, ownersOf } = builtInsOf(context);
    const tested = new Set();
    const faults = [];

    function check(node, name, data) {
      const message = lackOf({ name, data });
      if (!message) return;
      if (isTested(node)) tested.add(name);
      faults.push({ node, name, message });
    }

    return {
      'BinaryExpression[operator="in"]': ({ left }) => tested.add(left.value),
      'MemberExpression[computed=false]'(node) {
        const { name } = node.property;
        const found = ownersOf(node).map((owner) => memberOf(owner, name));
        check(node, name, found.find(Boolean));
      },
      'Program:exit'() {
        for (const scope of context.sourceCode.scopeManager.scopes) {
          for (const { identifier, isValueReference } of scope.references) {
            const data = isValueReference && globalNamed(identifier.name);
            if (data && isBuiltIn(identifier)) check(identifier, identifier.name, data);
          }
        }
        for (const { node, name, message } of faults) {
          if (!tested.has(name)) context.report({ node, message });
        }
      },
    };
  },
};
