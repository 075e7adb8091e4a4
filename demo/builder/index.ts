import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import '../../src/index.js';
import { onAddressChange, readAddress, writeAddress, type Saved } from './address.js';
import { withGame, withValues, type Draft } from './draft.js';
import { renderForm } from './form.js';
import { valueOf } from './light-element.js';
import { readPasted } from './paste.js';
import { renderPicker } from './picker.js';
import './preview.js';
import './publisher.js';

let state = readAddress();
let pasteOutcome = '';

function update(changes: Partial<Saved>, kind: 'edit' | 'step' = 'edit'): void {
  state = { ...state, ...changes };
  writeAddress(state, kind);
  show();
}

function onPaste(event: InputEvent): void {
  const text = valueOf(event);
  const pasted = readPasted(text);
  if (pasted) {
    const { draft, leftOut } = pasted;
    const note = leftOut.length
      ? ` Left out, since the builder does not set them: ${leftOut.join(', ')}.`
      : '';
    pasteOutcome = `Loaded <${draft.tag}>.${note}`;
    // Only the first of a run of keystrokes is a step.
    update({ draft }, event.data?.length === 1 && draft.tag === state.draft.tag ? 'edit' : 'step');
  } else {
    pasteOutcome = text.trim() && 'There is no game’s tag, shortcode or embed address in this.';
    show();
  }
}

function show(): void {
  const { draft, format } = state;
  const change = (values: Draft['values']): void =>
    update({ draft: withValues(state.draft, values) });
  const chooseGame = (tag: string): void => update({ draft: withGame(draft, tag) }, 'step');
  const resetAll = (): void => update({ draft: { ...draft, values: {} } }, 'step');
  const toPublish = (): void => document.getElementById('publish')!.scrollIntoView();
  render(
    html`<section class="pick">
        <h2>Pick a game</h2>
        ${renderPicker(draft.tag, chooseGame)}
        <details>
          <summary>Or paste a tag to edit it</summary>
          <textarea
            aria-label="Tag to edit"
            rows="3"
            spellcheck="false"
            @input=${onPaste}
          ></textarea>
          <p class="help" role="status">${pasteOutcome}</p>
        </details>
      </section>
      <section class="design">
        <header>
          <h2>Make it yours</h2>
          <button class="button" @click=${toPublish}>Get code</button>
        </header>
        <builder-preview .draft=${draft}></builder-preview>
        <div class="form">
          ${keyed(draft.tag, renderForm(draft, change))}
          ${Object.keys(draft.values).length ? html`<button class="link" @click=${resetAll}>Reset all</button>` : nothing}
        </div>
      </section>
      <section id="publish">
        <h2>Put it on your site</h2>
        <builder-publisher
          .draft=${draft}
          .formatId=${format}
          .onChoose=${(format: string) => update({ format })}
        ></builder-publisher>
      </section>`,
    document.getElementById('builder')!,
  );
}

onAddressChange((saved) => {
  state = saved;
  show();
});
show();
