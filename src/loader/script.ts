interface Policy {
  createScriptURL(url: string): string;
}

interface PageWithTrustedTypes {
  trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
}

const own = (document.currentScript ??
  // A module is not told which script it is.
  [...document.scripts].find(
    ({ src, type }) => type === 'module' && src.includes('/loader.js'),
  )) as HTMLScriptElement | undefined;

/** A platform whose optimisers join scripts together says where the loader really is. */
const told = (globalThis as Record<symbol, unknown>)[Symbol.for('arcade-elements.loader.js')];

let policy: Policy | undefined;

/** Runs a classic script from beside the loader. Unlike a module, it needs no CORS headers. */
export function runScript(path: string, offered?: object): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const { href } = new URL(path, (told as string | undefined) ?? own!.src);
    const page = globalThis as PageWithTrustedTypes;
    policy ??= page.trustedTypes?.createPolicy('arcade-elements', { createScriptURL: String });
    const src = policy?.createScriptURL(href) ?? href;
    const script = document.createElement('script');
    Object.assign(script, offered, { nonce: own?.nonce, onload, onerror, src });
    // It still runs, and a page that keeps a copy of its head does not run it again.
    document.head.appendChild(script).remove();
  });
}
