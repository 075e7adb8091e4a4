// Asks TypeScript which of the platform's own objects an expression belongs to.
import ts from 'typescript';

/** MDN's name for one of TypeScript's interfaces. */
function mdnName(name) {
  if (/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/.test(name)) return 'TypedArray';
  return name.replace(/^Readonly|Constructor$|(?<=^Iterator)Object$/g, '');
}

export function builtInsOf({ sourceCode }) {
  const { program, getSymbolAtLocation, getTypeAtLocation } = sourceCode.parserServices;
  const checker = program.getTypeChecker();

  const declarationsOf = (node) =>
    (getSymbolAtLocation(node)?.declarations ?? []).filter((declaration) =>
      program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
    );

  function lineage(type) {
    if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
    const { symbol } = checker.getApparentType(type);
    if (!symbol) return [];
    const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
    return [symbol.name, ...bases.flatMap(lineage)];
  }

  return {
    isBuiltIn: (identifier) => declarationsOf(identifier).length > 0,

    /** What may own a member, nearest first. Its declaration alone may name a mixin, unknown to MDN. */
    ownersOf({ object, property }) {
      const declarations = declarationsOf(property);
      if (!declarations.length) return [];
      const declarers = declarations.map(
        ({ parent }) => ts.findAncestor(parent, ts.getNameOfDeclaration)?.name.text ?? '',
      );
      return [...lineage(getTypeAtLocation(object)), ...declarers].map(mdnName);
    },
  };
}
