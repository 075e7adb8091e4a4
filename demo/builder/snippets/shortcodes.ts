// What expands a shortcode adds the script, the fallback link and the reserved space.
import { writeAttributes } from './escape.js';
import type { Placement } from './placement.js';

export function wordpressSnippet({ tag, attributes, outer, caption }: Placement): string {
  const opening = `[${tag}${writeAttributes([...attributes, ...outer])}]`;
  return caption ? `${opening}${caption}[/${tag}]` : opening;
}

export function hugoSnippet(placement: Placement): string {
  const { tag, attributes, outer, aspect, usualAspect, isAuto } = placement;
  const given = [...attributes, ...outer.filter(([name]) => name !== 'style')];
  const shape = isAuto || aspect === usualAspect ? '' : ` aspect="${aspect}"`;
  return `{{< arcade game="${tag}"${writeAttributes(given)}${shape} >}}`;
}
