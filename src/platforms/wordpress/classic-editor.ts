// A TinyMCE plugin. Without it the classic editor deletes a game's tag.

interface ElementRule {
  attributes: Record<string, object>;
  attributesOrder: string[];
}

interface Editor {
  settings: {
    arcade_elements_games?: Record<string, { name: string; attributes: Record<string, string> }>;
  };
  schema: {
    addCustomElements(names: string): void;
    addValidElements(rules: string): void;
    elements: Record<string, ElementRule>;
    getNonEmptyElements(): Record<string, object>;
  };
  contentStyles: string[];
  on(event: 'PreInit', listener: () => void): void;
}

declare const tinymce: {
  PluginManager: { add(name: string, setUp: (editor: Editor) => void): void };
};

/** The editor runs no scripts, so a labelled box stands for the game. */
function placeholderStyle(tag: string, name: string): string {
  return `
    ${tag} { display: block; padding: 2em; border: 2px dashed #8c8f94; border-radius: 16px; text-align: center }
    ${tag}::before { content: ${JSON.stringify(name)}; display: block; font: 600 18px system-ui }`;
}

function allowSlot(element: ElementRule): void {
  if (element.attributes.slot) return;
  element.attributes.slot = {};
  element.attributesOrder.push('slot');
}

// TinyMCE calls this with `new`, so it cannot be an arrow function.
tinymce.PluginManager.add('arcade_elements', function (editor) {
  const games = Object.entries(editor.settings.arcade_elements_games ?? {});
  editor.contentStyles.push(...games.map(([tag, { name }]) => placeholderStyle(tag, name)));
  editor.on('PreInit', () => {
    const { schema } = editor;
    Object.values(schema.elements).forEach(allowSlot);
    for (const [tag, { attributes }] of games) {
      // Inline, since WordPress puts the tag in a paragraph.
      schema.addCustomElements(`~${tag}`);
      schema.addValidElements(`${tag}[${Object.keys(attributes).join('|')}]`);
      schema.getNonEmptyElements()[tag] = {};
    }
  });
});
