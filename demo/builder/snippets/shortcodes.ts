// What expands a shortcode adds the script, the fallback link and the reserved space.
import { writeAttributes } from './escape.js';
import type { Placement } from './placement.js';

export function wordpressSnippet({ tag, attributes }: Placement): string {
  return `[${tag}${writeAttributes(attributes)}]`;
}

export function hugoSnippet({ tag, attributes, aspect, usualAspect }: Placement): string {
  const shape = aspect === usualAspect ? '' : ` aspect="${aspect}"`;
  return `{{< arcade game="${tag}"${writeAttributes(attributes)}${shape} >}}`;
}
