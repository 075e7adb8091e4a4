// Finds the property names that never leave a script, so that the build can shorten them. A name
// is judged as a whole: one use that is not shown to be internal keeps it everywhere.
import { relative } from 'node:path';
import ts from 'typescript';
import { inRoot } from './project.js';

/** Where types are for playing and showing. What is stored or sent is a recording, never a state. */
const PLAYS_OR_SHOWS =
  /^src.(games|adventure|quiz|paint|shell.(appearance|canvas|input|layout|screens|sound|ui))\b/;
/** How a page gets data from there: `snapshot()`, and a setting's value. */
const HANDED_OUT = /^(snapshot|fallback)$/;
const LISTS_KEYS = /^(Object\.(keys|entries|hasOwn)|Reflect\.\w+)$/;

const pathOf = (file) => relative(inRoot(), file.fileName);
const isOurs = (file) => /^src\b/.test(pathOf(file));
/** What a page, or a script of another release, meets. */
const isShared = (file) => /^src.element/.test(pathOf(file)) || /\bshared[(<]/.test(file.text);
const isMember = (node) =>
  ts.isClassElement(node) || ts.isTypeElement(node) || ts.isObjectLiteralElement(node);
const variantsOf = (type) => (type?.isUnion() ? type.types : type ? [type] : []);

/** No JSON holds a function or an instance. */
const isLive = (type) =>
  variantsOf(type).some(
    (each) => each.getCallSignatures().length || each.symbol?.flags & ts.SymbolFlags.Class,
  );

function eachNode(node, visit) {
  visit(node);
  ts.forEachChild(node, (child) => void eachNode(child, visit));
}

class Names {
  read = new Set();
  kept = new Set();
  /** Where a name is declared or given a value. */
  declarations = new Set();
  #keptTypes = new Set();

  constructor(checker) {
    this.checker = checker;
  }

  #typeOf = (node) => this.checker.getTypeAtLocation(node);

  isInternal = (declaration) => {
    const [file, owner] = [declaration.getSourceFile(), declaration.parent];
    if (!isOurs(file) || isShared(file)) return false;
    // Its module's namespace has an export as a property.
    const isExport = ts.isVariableDeclaration(declaration) || ts.isExportSpecifier(declaration);
    if (isExport || ts.isSourceFile(owner)) return true;
    if (ts.isClassLike(owner) || ts.isConstructorDeclaration(owner)) return true;
    if (ts.isObjectLiteralExpression(owner)) {
      // With no type to go by, plain data may be a table of messages, settings or an author's words.
      const expected = variantsOf(this.checker.getContextualType(owner))
        .flatMap((type) => type.getProperty(declaration.name.text)?.declarations ?? [])
        .filter((other) => !ts.isObjectLiteralExpression(other.parent));
      return expected.length ? expected.every(this.isInternal) : isLive(this.#typeOf(declaration));
    }
    // A cast is how the source describes what a browser has and TypeScript does not know of.
    if (!owner.members || ts.findAncestor(owner, ts.isAsExpression)) return false;
    return (
      PLAYS_OR_SHOWS.test(pathOf(file)) || owner.members.some((each) => isLive(this.#typeOf(each)))
    );
  };

  visit = (node) => {
    const name = node.name && ts.isIdentifier(node.name) && node.name.text;
    if (name && isMember(node)) this.#noteMember(name, node);
    if (name && ts.isPropertyAccessExpression(node)) this.#noteRead(name, node.expression);
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken)
      this.#noteRead((node.propertyName ?? node.name).text, node.parent);
    this.#keepLookedUp(node);
    this.#keepFormats(node);
  };

  #noteMember(name, node) {
    this.declarations.add(node);
    if (!HANDED_OUT.test(name)) return;
    const type = this.#typeOf(node);
    this.#keepData(type.getCallSignatures()[0]?.getReturnType() ?? type);
  }

  #noteRead(name, object) {
    this.read.add(name);
    if (this.kept.has(name)) return;
    const type = this.checker.getNonNullableType(this.#typeOf(object));
    const declarations = type.getProperty(name)?.declarations ?? [];
    if (!declarations.length) this.kept.add(name);
    for (const declaration of declarations) this.declarations.add(declaration);
  }

  /** Names that are, or may come to be, in a string. */
  #keepLookedUp(node) {
    if (ts.isStringLiteralLike(node) && !ts.isLiteralTypeNode(node.parent))
      this.kept.add(node.text);
    if (ts.isElementAccessExpression(node) || ts.isComputedPropertyName(node)) {
      for (const { value } of variantsOf(this.#typeOf(node.argumentExpression ?? node.expression)))
        this.kept.add(value);
    }
    if (ts.isCallExpression(node) && LISTS_KEYS.test(node.expression.getText()))
      this.#keepKeys(this.#typeOf(node.arguments[0]));
    const expected = ts.isExpression(node) ? this.checker.getContextualType(node) : undefined;
    if (variantsOf(expected).some((type) => type.getStringIndexType()))
      this.#keepKeys(this.#typeOf(node));
  }

  /** Data is in a `Store`, or goes out as JSON, or comes in through a cast or a type guard. */
  #keepFormats(node) {
    if (ts.isNewExpression(node) && node.expression.getText() === 'Store')
      this.#keepData(this.checker.getTypeArguments(this.#typeOf(node))[0]);
    if (ts.isCallExpression(node) && node.expression.getText() === 'JSON.stringify') {
      this.#keepKeys(this.#typeOf(node.arguments[0]));
      this.#keepData(this.#typeOf(node.arguments[0]));
    }
    const isFromUnknown =
      ts.isAsExpression(node) &&
      this.#typeOf(node.expression).flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown);
    if (isFromUnknown || (ts.isTypePredicateNode(node) && node.type))
      this.#keepData(this.#typeOf(node.type));
  }

  #keepKeys(type) {
    for (const each of variantsOf(type))
      for (const { name } of each.getProperties()) this.kept.add(name);
  }

  /** Every name at any depth of some plain data. */
  #keepData(type) {
    if (!type || this.#keptTypes.has(type) || isLive(type)) return;
    this.#keptTypes.add(type);
    const inner = type.types ?? [type.getNumberIndexType(), type.getStringIndexType()];
    for (const each of inner) this.#keepData(each);
    if (!(type.flags & ts.TypeFlags.Object) || this.checker.isArrayLikeType(type)) return;
    const values = type.getProperties().map((each) => this.checker.getTypeOfSymbol(each));
    if (values.some(isLive)) return;
    this.#keepKeys(type);
    for (const value of values) this.#keepData(value);
  }
}

/** Returns every name that some entries' code ever `read`s, and those that are `internal`. */
export function propertyNames(entries) {
  const { config } = ts.readConfigFile(inRoot('tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, inRoot());
  const program = ts.createProgram(entries, options);
  const names = new Names(program.getTypeChecker());
  const { read, kept, declarations, isInternal } = names;
  // A browser or Lit may look for any name that it knows, such as `then` or `handleEvent`.
  const keepMember = (node) => isMember(node) && kept.add(node.name?.text);
  const files = program.getSourceFiles();
  for (const file of files) if (!isOurs(file)) eachNode(file, keepMember);
  for (const file of files) if (isOurs(file)) eachNode(file, names.visit);
  for (const declaration of declarations) {
    const name = declaration.name?.text;
    if (!kept.has(name) && !isInternal(declaration)) kept.add(name);
  }
  return { read, internal: [...read].filter((name) => !kept.has(name)) };
}
