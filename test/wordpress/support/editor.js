// Works the block editor as an Author would.

/** Opens a post, or a new one. `canvas` is where the blocks are: the page, or its iframe. */
export async function openEditor(wordpress, { isIframed }, id, cookies) {
  const page = await wordpress.pageFor('author', {
    cookies,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  page.on('console', (message) => {
    // WordPress 6.1 itself asks for things that an Author may not read.
    if (/\b403\b/.test(message.text()) && message.type() === 'error') page.errors?.pop();
    if (/deprecated since/.test(message.text())) page.errors.push(message.text());
  });
  await page.goto(id ? `/wp-admin/post.php?action=edit&post=${id}` : '/wp-admin/post-new.php');
  const canvas = isIframed ? page.frameLocator('[name="editor-canvas"]') : page;
  const sidebar = page.getByRole('region', { name: 'Editor settings' });
  await canvas.getByRole('textbox', { name: 'Add title' }).fill('A game');
  const startParagraph = () => canvas.getByRole('button', { name: 'Add default block' }).click();

  return {
    page,
    canvas,
    sidebar,
    block: canvas.locator('[data-type="arcade-elements/game"]'),
    async insert(title) {
      await startParagraph();
      await page.keyboard.type(`/${title}`);
      await page.getByRole('option', { name: title }).click();
    },
    /** Pastes into an empty post, and returns what the post then holds. */
    async paste(text) {
      await page.evaluate(() => window.wp.data.dispatch('core/block-editor').resetBlocks([]));
      await startParagraph();
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press('ControlOrMeta+v');
      await canvas.locator('[data-type="core/paragraph"]').waitFor({ state: 'detached' });
      return this.content();
    },
    async openPanels() {
      const closed = sidebar.locator('.components-panel__body-toggle[aria-expanded="false"]');
      await sidebar.getByLabel('Game', { exact: true }).waitFor();
      while (await closed.count()) await closed.first().click();
    },
    /** The control of a setting, by its attribute. A slider has a number field too. */
    control: (attribute) =>
      sidebar.getByLabel(new RegExp(`^${attribute.replaceAll('-', ' ')}$`, 'i')).last(),
    async set(attribute, value) {
      const control = this.control(attribute);
      const type = await control.evaluate((input) => input.type);
      if (type === 'select-one') await control.selectOption(String(value));
      else if (type === 'checkbox') await control.setChecked(!/^(off|false)$/.test(value));
      else await control.fill(String(value));
    },
    content: () => page.evaluate(() => window.wp.data.select('core/editor').getEditedPostContent()),
    async publish() {
      await page.getByRole('button', { name: 'Publish', exact: true }).click();
      const panel = page.getByRole('region', { name: 'Editor publish' });
      await panel.getByRole('button', { name: 'Publish', exact: true }).click();
      const link = await panel.getByRole('link', { name: 'View Post' }).getAttribute('href');
      return { link, id: new URL(link).searchParams.get('p') };
    },
  };
}
