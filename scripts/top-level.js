// Reads the top level of a script, and works out which of its statements must stay ahead of which.
import { analyze } from 'eslint-scope';
import { parseAst } from 'vite';
import { arrowHeadOf } from './syntax.js';

/** Among what a node reads, this stands for code that runs, and so may read or change more. */
const RUNS = Symbol('runs');

/** Whether a function only puts its arguments in an object, as `lazy` does. */
function onlyWraps({ type, params, body }) {
  const [first] = type === 'FunctionDeclaration' ? body.body : [];
  const names = params?.map(({ name }) => name);
  if (first?.type !== 'ReturnStatement' || !names.every(Boolean)) return false;
  return readsOf(first.argument).every((name) => names.includes(name));
}

/** The names that evaluating a node reads. It may call `wrappers`. */
function readsOf(node, wrappers = []) {
  const readsIn = (...nodes) => nodes.flatMap((each) => readsOf(each, wrappers));
  switch (node?.type) {
    case undefined:
    case 'Literal':
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return [];
    case 'Identifier':
      return [node.name];
    case 'VariableDeclarator':
      return node.id.type === 'Identifier' ? readsIn(node.init) : [RUNS];
    case 'UnaryExpression':
      return node.argument.type === 'Literal' ? [] : [RUNS];
    case 'TemplateLiteral':
      return node.expressions.every(({ type }) => type === 'Literal') ? [] : [RUNS];
    case 'ArrayExpression':
      return readsIn(...node.elements);
    case 'ObjectExpression':
      return readsIn(...node.properties);
    case 'ClassDeclaration':
    case 'ClassExpression':
      return readsIn(node.superClass, ...node.body.body);
    case 'Property':
    case 'MethodDefinition':
      return node.computed ? [RUNS] : readsIn(node.value);
    case 'PropertyDefinition':
      return node.computed || node.static ? [RUNS] : [];
    // Nothing reads a part's exports until it has run to its end.
    case 'ExpressionStatement':
      return node.expression.left?.object?.name === 'exports'
        ? readsIn(node.expression.right)
        : [RUNS];
    case 'CallExpression':
      return wrappers.includes(node.callee.name) ? readsIn(node.callee, ...node.arguments) : [RUNS];
    default:
      return [RUNS];
  }
}

/** Notes the statements that each one `mentions`, and those whose variables change. */
function link(statements, scope) {
  const at = ({ start }) => statements.find(({ node }) => start < node.end);
  for (const { name, identifiers, references } of scope.variables) {
    const home = identifiers[0] && at(identifiers[0]);
    if (!home) continue;
    home.names.push(name);
    home.changes ||= identifiers.length > 1;
    for (const reference of references) {
      at(reference.identifier).mentions.add(home);
      home.changes ||= reference.isWrite() && !reference.init;
    }
  }
}

function reachedFrom(statement) {
  const reached = new Set([statement]);
  for (const { mentions } of reached) mentions.forEach((next) => reached.add(next));
  return reached;
}

const holdsState = ({ node, changes }) =>
  changes || !/Function|Class|Literal/.test((node.init ?? node).type) || node.init?.regex;

/**
 * A statement that runs code follows all that it could reach, and any other that could reach the
 * same state. One that is there only for its effect keeps its place among all that run code.
 */
function needsOf(statement, running, wrappers) {
  const mentioned = [...statement.mentions];
  const reads = readsOf(statement.node, wrappers).map((read) =>
    mentioned.find(({ names, changes }) => !changes && names.includes(read)),
  );
  const redeclares = statement.node.id && !statement.names.length;
  if (reads.every(Boolean) && !redeclares) return reads;
  const reached = reachedFrom(statement);
  const state = [...reached].filter(holdsState);
  const isEffect = !statement.node.id;
  const rivals = running.filter(
    (other) => isEffect || other.isEffect || state.some((each) => other.reached.has(each)),
  );
  running.push({ statement, reached, isEffect });
  return [...reached, ...rivals.map((other) => other.statement)];
}

/** A minifier joins statements with commas. */
function partsOf(node) {
  const { type, expressions } = node.expression ?? {};
  if (type !== 'SequenceExpression') return [[node]];
  return expressions.map((expression) => [
    { type: node.type, isPart: true, expression, start: expression.start, end: expression.end },
  ]);
}

/** An arrow is shorter, but is not hoisted. */
function makeArrow(statement, code) {
  const { node, isUsedEarly } = statement;
  const head = node.type === 'FunctionDeclaration' && !isUsedEarly && arrowHeadOf(node, code);
  if (!head) return;
  statement.kind = 'var';
  statement.text = `${node.id.name}=${head}${code.slice(node.body.start, node.body.end)}`;
}

/**
 * The `statements` of a script, or of its IIFE, with one for each variable of a declaration. Each
 * has those that it must come `after` and `before`. `opening` and `closing` are the text round them.
 */
export function topLevelOf(code, format) {
  const program = parseAst(code, { range: true });
  const last = program.body.at(-1)?.expression;
  const owner = format === 'iife' ? (last?.argument ?? last)?.callee : program;
  const body = (owner?.body?.body ?? owner?.body)?.filter?.(({ directive }) => !directive);
  if (!body?.length) return { statements: [], opening: code, closing: '' };

  const statements = body
    .flatMap((node) => node.declarations?.map((each) => [each, node.kind]) ?? partsOf(node))
    .map(([node, kind]) => {
      const source = code.slice(node.start, node.end);
      // One that had a comma before it may begin with `function` or a brace.
      const text = node.isPart ? `(${source})` : source;
      return { node, kind, text, names: [], mentions: new Set(), after: [], before: [] };
    });
  link(
    statements,
    analyze(program, { ecmaVersion: 2022, sourceType: 'module' }).acquire(owner, true),
  );
  const wrappers = body.filter(onlyWraps).map(({ id }) => id.name);
  const running = [];
  for (const statement of statements) {
    for (const needed of needsOf(statement, running, wrappers)) {
      needed.isUsedEarly ||= needed.node.start > statement.node.start;
      if (needed.node.start >= statement.node.start) continue;
      statement.after.push(needed);
      needed.before.push(statement);
    }
  }
  for (const statement of statements) makeArrow(statement, code);
  return {
    statements,
    opening: code.slice(0, body[0].start),
    closing: code.slice(body.at(-1).end),
  };
}
