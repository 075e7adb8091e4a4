// gzip finds a repeat only within the last 32 kB, and spends fewer bits on a near one. So the
// declarations of a minified script are moved next to those that are like them.
import { topLevelOf } from './top-level.js';

/** Short of gzip's, since distances are between the middles of statements. */
const WINDOW = 28_000;
/** The length of the phrases by which two statements are alike. */
const PHRASE = 4;
/** A phrase in more statements than this is near wherever it is. */
const COMMON = 20;
/** A statement is tried beside this many of those that are most like it. */
const NEIGHBOURS = 24;
/** The order settles after about twelve. Before that, a small edit can move a script by 0.7 kB. */
const SWEEPS = 16;

/** Roughly the bits that a phrase takes, this far after its last use. The figures are by trial. */
const bitsAt = (distance) => (distance > WINDOW ? 18 : Math.log2(distance + 4000));

/** Gives each statement its `shares`: each group of others that has some of its phrases, and how many. */
function findShares(statements) {
  const holders = new Map();
  statements.forEach(({ text }, index) => {
    for (let at = 0; at + PHRASE <= text.length; at++) {
      const phrase = text.slice(at, at + PHRASE);
      holders.set(phrase, (holders.get(phrase) ?? new Set()).add(index));
    }
  });
  const counts = new Map();
  for (const group of holders.values()) {
    const key = group.size > 1 && group.size < COMMON && [...group].join();
    if (key) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  for (const statement of statements) statement.shares = [];
  for (const [key, count] of counts) {
    const group = key.split(',').map((index) => statements[index]);
    for (const member of group)
      member.shares.push({ count, others: group.filter((other) => other !== member) });
  }
}

function neighboursOf({ shares }) {
  const likeness = new Map();
  for (const { count, others } of shares)
    for (const other of others)
      likeness.set(other, (likeness.get(other) ?? 0) + count / others.length);
  return [...likeness.keys()]
    .sort((a, b) => likeness.get(b) - likeness.get(a))
    .slice(0, NEIGHBOURS);
}

/** What a statement adds to the script if it is put in at an offset. */
function costAt(offset, { shares, text }) {
  let bits = 0;
  for (const { count, others } of shares) {
    let [back, ahead] = [Infinity, Infinity];
    for (const { middle } of others) {
      if (middle < offset) back = Math.min(back, offset - middle);
      else ahead = Math.min(ahead, middle - offset);
    }
    const half = text.length / 2;
    bits += count * (bitsAt(back + half) + bitsAt(ahead + half) - bitsAt(back + ahead));
  }
  return bits;
}

function moveToBestPlace(statement, order) {
  const was = order.indexOf(statement);
  order.splice(was, 1);
  const offsets = [0];
  order.forEach((other, index) => {
    other.index = index;
    other.middle = offsets[index] + other.text.length / 2;
    offsets.push(offsets[index] + other.text.length);
  });
  const first = Math.max(0, ...statement.after.map(({ index }) => index + 1));
  const last = Math.min(order.length, ...statement.before.map(({ index }) => index));
  const beside = (statement.neighbours ??= neighboursOf(statement))
    .flatMap(({ index }) => [index, index + 1])
    .map((place) => Math.max(first, Math.min(last, place)));
  const places = [...new Set([was, ...beside])];
  const costs = places.map((place) => costAt(offsets[place], statement));
  order.splice(places[costs.indexOf(Math.min(...costs))], 0, statement);
}

function print(order) {
  const texts = order.map(({ kind, text }, index) => {
    if (!kind) return `${text};`;
    const opening = order[index - 1]?.kind === kind ? '' : `${kind} `;
    return opening + text + (order[index + 1]?.kind === kind ? ',' : ';');
  });
  return texts.join('');
}

/** The same program, with its top level, or that of its IIFE, in an order that gzip likes. */
export function reorder(code, format) {
  const { statements, opening, closing } = topLevelOf(code, format);
  findShares(statements);
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (const statement of [...statements]) moveToBestPlace(statement, statements);
  return opening + print(statements) + closing;
}
