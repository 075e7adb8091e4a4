// For the editors that set a game up: the builder and the WordPress block.

/** The text that an attribute's value, as written in HTML, stands for. */
export function decode(html: string): string {
  // Only entities are left for the parser to read, and its document runs nothing.
  const parse = (entity: string): string =>
    new DOMParser().parseFromString(`<body>${entity}`, 'text/html').body.textContent;
  return html.replace(/&#?\w+;/g, parse);
}

/** Leaves an element with exactly these attributes, touching only those that differ. */
export function setAttributes(
  element: Element,
  attributes: Readonly<Record<string, string>>,
): void {
  for (const name of element.getAttributeNames()) {
    if (!(name in attributes)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}
