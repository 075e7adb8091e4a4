import type { FetchPart, Release } from './release.js';
import { runScript } from './script.js';

/** A part is a CommonJS module, which scripts/loader.js wraps in one of these. */
type Factory = (exports: object, require: (path: string) => object) => void;

export function partsOf({ folder, needs }: Release): FetchPart {
  const factories = new Map<string, Promise<Factory>>();
  const ready = new Set<string>();
  const exported = new Map<string, object>();

  /** A deferred part is required before it has come, and fills this in later. */
  function exportsOf(name: string): object {
    if (!exported.has(name)) exported.set(name, {});
    return exported.get(name)!;
  }

  async function download(name: string): Promise<Factory> {
    let factory: Factory | undefined;
    const define = (given: Factory): void => void (factory = given);
    // A host may answer with a page of its own, which loads and defines nothing.
    await runScript(`${folder}/${name}.js`, { define }).catch(() => {});
    if (factory) return factory;
    factories.delete(name);
    throw new Error(`${folder}/${name}.js could not be fetched from beside loader.js.`);
  }

  return async function fetchPart<Exports>(name: string): Promise<Exports> {
    if (!factories.has(name)) factories.set(name, download(name));
    const [factory] = await Promise.all([
      factories.get(name)!,
      ...(needs[name] ?? []).map(fetchPart),
    ]);
    if (!ready.has(name)) {
      factory(exportsOf(name), (path) => exportsOf(path.slice('./'.length, -'.js'.length)));
      ready.add(name);
    }
    return exportsOf(name) as Exports;
  };
}
