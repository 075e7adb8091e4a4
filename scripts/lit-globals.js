// Bundled with Lit, which lists its versions, and what decorators declare, in globals. A private
// copy has no use for them, and they would make a page's own Lit warn of a second version.

export const litPropertyMetadata = new WeakMap();

const own = {
  litPropertyMetadata,
  litHtmlVersions: [],
  litElementVersions: [],
  reactiveElementVersions: [],
};

export const page = new Proxy(globalThis, { get: (real, name) => own[name] ?? real[name] });
