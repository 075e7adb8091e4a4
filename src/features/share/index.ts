import { fillIn } from '../../settings/wording.js';
import type { Feature, Outlets, Plug, Told } from '../../shell/feature.js';
import { button } from '../../shell/ui/buttons.js';
import { Handing } from '../../shell/ui/handing.js';
import { CHECK, SHARE } from '../../shell/ui/icons.js';
import type { Spot } from '../../shell/ui/model.js';

const messages = {
  share: 'Share result',
  sendBack: 'Send it back',
  copied: 'Result copied',
  shared: {
    one: 'I scored {count} point in {game}!',
    other: 'I scored {count} points in {game}!',
  },
};

type Needs = Pick<
  Outlets,
  | ('host' | 'referee' | 'events' | 'links' | 'services' | 'words')
  | ('config' | 'title' | 'device' | 'focus' | 'ask')
>;

/** The Share button, wherever a result is shown. */
class Sharing implements Plug {
  readonly #handing: Handing;

  constructor(private readonly needs: Needs) {
    const { host, services, words } = needs;
    this.#handing = new Handing(host, () => services.announce(words.text('copied')));
  }

  get #result(): Told | undefined {
    const { referee, ask } = this.needs;
    const { run, score, level } = referee.session;
    const own = referee.status === 'over' ? { seed: run.seed, score, level } : undefined;
    return ask((plug) => plug.result?.()) ?? own;
  }

  statusChanged(): void {
    this.#handing.forget();
  }

  render(spot: Spot): unknown {
    const { referee, words, focus } = this.needs;
    if (spot === 'end-footer' || spot === 'recap-footer') {
      return this.#handing.render(words.text('share'), words.text('copied'));
    }
    if ((spot !== 'end-buttons' && spot !== 'recap-buttons') || !this.#result) return undefined;
    const { rival } = referee.session.terms;
    return button(words, focus, {
      label: rival ? 'sendBack' : 'share',
      icon: this.#handing.isCopied ? CHECK : SHARE,
      // With no game to offer, or one to answer, this is the next step.
      style: rival || !referee.mayBegin() ? 'plain' : 'icon',
      part: 'share',
      run: () => this.#share(this.#result!),
    });
  }

  #share(result: Told): void {
    const { events, links, words, config, title, device, ask } = this.needs;
    const { score, level, picture } = result;
    const { shareText } = config();
    const sentence = shareText
      ? fillIn(shareText, { score: words.number(score), level: words.number(level) })
      : (result.sentence ?? words.text('shared', { game: title(), count: score }));
    const text = picture ? `${sentence}\n${picture}` : sentence;
    const url = ask((plug) => plug.addressOf?.(result)) ?? links.page;
    if (!events.propose('game-share', { text, url })) return;
    void this.#handing.hand([text, url].join(picture ? '\n' : ' '), device() === 'Touch');
  }
}

export const share: Feature = { messages, plugIn: (outlets) => new Sharing(outlets) };
