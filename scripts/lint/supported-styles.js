// Reports CSS that a promised browser lacks, in style sheets and in Lit's `css` templates.
import { lackOf } from './browsers.js';
import { cssFeatures } from './css-features.js';

const FOR_ONE_ENGINE = /-(webkit|moz)-/;

/** A template's CSS, with a comment of the same length for each `${…}`. */
function textOf({ quasis }, source) {
  const between = (part, next) => `/*${' '.repeat(next.range[0] - part.range[1] - 1)}*/`;
  return quasis
    .map((part, index) => {
      const text = source.slice(part.range[0] + 1, part.range[1] - (part.tail ? 1 : 2));
      return part.tail ? text : text + between(part, quasis[index + 1]);
    })
    .join('');
}

export const supportedStyles = {
  meta: {
    type: 'problem',
    schema: [{ type: 'object', properties: { optional: { type: 'array' } } }],
    defaultOptions: [{ optional: [] }],
  },
  create(context) {
    const { sourceCode, options } = context;
    const isOptional = ({ name }) =>
      FOR_ONE_ENGINE.test(name) || options[0].optional.includes(name.split(': ')[0]);

    function check(text, start) {
      for (const feature of cssFeatures(text)) {
        const message = !isOptional(feature) && lackOf(feature);
        const loc = sourceCode.getLocFromIndex(start + feature.offset);
        if (message) context.report({ message, loc });
      }
    }

    return {
      StyleSheet: () => check(sourceCode.text, 0),
      'TaggedTemplateExpression[tag.name="css"]': ({ quasi }) =>
        check(textOf(quasi, sourceCode.text), quasi.range[0] + 1),
    };
  },
};
