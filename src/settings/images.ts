// The settings that name an author's images: `background` and `art`.
import { readArt, readBackground, ROLES, type ArtSet, type Background } from './image-text.js';
import type { Setting } from './setting.js';

export type { ArtSet, Background, Role } from './image-text.js';

export function background(): Setting<Background | null> {
  return {
    fallback: null,
    accepts: 'a CSS colour, the address of an image, or both',
    form: { control: 'background' },
    holdsImages: true,
    read: (text, complain) => readBackground(text, complain),
  };
}

export function artSet(): Setting<ArtSet | null> {
  return {
    fallback: null,
    accepts: 'roles with images, such as "logo: a.svg, launcher: b.png, hazard: c.png"',
    form: { control: 'art' },
    holdsImages: true,
    read: (text, complain) => readArt(text, complain),
  };
}

/** What `art` reads back as the same images. */
export function artText(art: ArtSet): string {
  return ROLES.flatMap((role) => (art[role] ? `${role}: ${art[role]}` : [])).join(', ');
}

/** The same for `background`. */
export function backgroundText({ color, image }: Background): string {
  return color && image ? `${color} url("${image}")` : (color ?? image ?? '');
}
