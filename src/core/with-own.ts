/**
 * A shallow copy of the same class, with some things in place of its own. It does not inherit from
 * `base`, since an engine slows down all code that has met a few such prototypes.
 */
export const withOwn = <Base extends object>(base: Base, own: Partial<Base>): Base =>
  Object.assign(Object.create(Object.getPrototypeOf(base) as object) as Base, base, own);
