const undos = [];

/** Puts a function, or a property descriptor, in place of a browser's own for the rest of the test. */
export function replace(owner, name, stand) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  const descriptor = typeof stand === 'function' ? { value: stand, writable: true } : stand;
  Object.defineProperty(owner, name, { configurable: true, ...descriptor });
  const undo = () => (original ? Object.defineProperty(owner, name, original) : delete owner[name]);
  undos.push(undo);
  return undo;
}

afterEach(() => {
  while (undos.length) undos.pop()();
});
