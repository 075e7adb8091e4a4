import type { Attributes } from './placement.js';

const entity = (character: string): string => `&#${character.charCodeAt(0)};`;

/**
 * For a value in double quotes. Besides what HTML needs, it hides what shortcode parsers, template
 * languages and Markdown would act on. JSX, the plugin and the Hugo shortcode all decode it.
 */
export function escapeValue(value: string): string {
  return value.replace(/["&<>[\]{}\\`\n\r\u2028\u2029]/g, entity);
}

/** For text between tags, which Markdown would also format. */
export function escapeText(text: string): string {
  return escapeValue(text).replace(/[*_~]/g, entity);
}

/** For an address, which stays easier to read with the usual entity. */
export function escapeAddress(address: string): string {
  return address.split('&').map(escapeValue).join('&amp;');
}

/** Each attribute with a space before it. */
export function writeAttributes(attributes: Attributes): string {
  return attributes.map(([name, value]) => ` ${name}="${escapeValue(value)}"`).join('');
}
