import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { imageAddress } from '../../src/settings/pieces.js';
import { highlighted, prose, radioChips } from '../widgets.js';
import type { Draft } from './draft.js';
import { FORMATS, type Format } from './formats.js';
import { ownFiles, readHost, recallHost, rememberHost, type Host } from './host.js';
import { LightElement, valueOf } from './light-element.js';
import { configOf, languageOf, placementOf } from './reading.js';
import { scriptPaths } from './snippets/placement.js';
import { standalonePage } from './snippets/standalone.js';
import { copyText, fetchFile, saveHtml } from './transfer.js';

const NO_SCRIPT = 'The game’s script could not be fetched. Check your connection and try again.';

const formatOptions = FORMATS.map(({ id, name, suits }) => ({
  value: id,
  label: html`<strong>${name}</strong><small>${suits}</small>`,
}));

const warning = (text: string | false | undefined): unknown =>
  text ? html`<p class="warning">${text}</p>` : nothing;

function hasRelativeAddress(draft: Draft): boolean {
  const { pieces, goalUrl } = configOf(draft);
  const addresses = [goalUrl, ...(pieces ?? []).map(imageAddress)];
  return addresses.some((address) => address && !/^(\w+:|\/\/)/.test(address));
}

/** Turns a draft into a snippet, and leads the author through making it work. */
export class Publisher extends LightElement {
  static override properties = {
    draft: { attribute: false },
    formatId: { attribute: false },
    typedHost: { state: true },
    script: { state: true },
    outcome: { state: true },
  };

  declare draft: Draft;
  declare formatId: string;
  declare onChoose: (formatId: string) => void;
  declare private typedHost: string;
  /** The text of the files named in `paths`, once it has arrived. */
  declare private script?: { paths: string; source: string };
  declare private outcome: string;

  constructor() {
    super();
    this.typedHost = recallHost();
  }

  get #format(): Format {
    return FORMATS.find(({ id }) => id === this.formatId) ?? FORMATS[0]!;
  }

  get #paths(): string[] {
    return scriptPaths({ tag: this.draft.tag, language: languageOf(this.draft) });
  }

  get #source(): string | undefined {
    return this.script?.paths === this.#paths.join() ? this.script.source : undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!['draft', 'formatId', 'typedHost'].some((name) => changed.has(name))) return;
    this.outcome = '';
    if (this.#format.needs === 'source' && !this.#source) void this.#fetchScript();
  }

  protected override render(): TemplateResult {
    const format = this.#format;
    const host = readHost(this.typedHost.trim() || ownFiles());
    const snippet = this.#snippet(host);
    return html`<div class="formats">
        ${radioChips('Kind of snippet', formatOptions, format.id, this.onChoose)}
      </div>
      <ol class="steps">
        ${
          format.setup
            ? html`<li>
                <p>${prose(format.setup.text)}</p>
                <a class="button" href="files/${format.setup.file}" download
                  >${format.setup.button}</a
                >
              </li>`
            : nothing
        }
        ${format.needs === 'host' ? this.#renderHost(host) : nothing}
        <li>
          <p>${format.paste}</p>
          ${warning(
            format.isFramed &&
              hasRelativeAddress(this.draft) &&
              'Give images and the goal’s link full addresses, starting with https://. This game is not in your page, so short ones lead elsewhere.',
          )}
          <pre class="code" id="snippet" tabindex="0">${highlighted(snippet ?? '…')}</pre>
          <div class="row">
            <button class="button primary" ?disabled=${!snippet} @click=${this.#copy}>
              Copy ${format.name}
            </button>
            <button class="button" @click=${this.#download}>Download as one page</button>
            <span role="status">${this.outcome}</span>
          </div>
        </li>
      </ol>`;
  }

  #snippet({ folder, isPublic }: Host): string | undefined {
    const { needs, write } = this.#format;
    if (needs === 'host') return folder ? write(placementOf(this.draft, folder), '') : undefined;
    if (needs === 'source' && !this.#source) return undefined;
    return write(placementOf(this.draft, isPublic ? folder : ''), this.#source ?? '');
  }

  #renderHost(host: Host): TemplateResult {
    const needsDomain = this.#format.isFramed && host.folder.startsWith('/');
    const onInput = (event: Event): void => rememberHost((this.typedHost = valueOf(event)));
    return html`<li>
      <label for="host">Where is that folder now?</label>
      <input
        id="host"
        type="text"
        inputmode="url"
        autocapitalize="off"
        spellcheck="false"
        aria-describedby="host-advice"
        placeholder=${ownFiles()}
        .value=${this.typedHost}
        @input=${onInput}
      />
      <div id="host-advice" aria-live="polite">
        ${warning(host.warning)}
        ${warning(needsDomain && 'This address works only on the site that holds the files.')}
      </div>
    </li>`;
  }

  async #fetchScript(): Promise<string | undefined> {
    const paths = this.#paths;
    try {
      const source = (await Promise.all(paths.map(fetchFile))).join('\n');
      if (paths.join() === this.#paths.join()) this.script = { paths: paths.join(), source };
      return source;
    } catch {
      this.outcome = NO_SCRIPT;
      return undefined;
    }
  }

  readonly #copy = async (): Promise<void> => {
    const isCopied = await copyText(this.querySelector('#snippet')!);
    this.outcome = isCopied ? 'Copied.' : 'The snippet is selected: copy it with Ctrl+C or ⌘C.';
  };

  readonly #download = async (): Promise<void> => {
    const placement = placementOf(this.draft, '');
    const source = await this.#fetchScript();
    if (!source) return;
    saveHtml(`${placement.tag}.html`, standalonePage(placement, source));
    this.outcome = `${placement.tag}.html plays offline, in any browser.`;
  };
}

customElements.define('builder-publisher', Publisher);
