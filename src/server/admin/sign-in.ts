import { html, type TemplateResult } from 'lit';
import { tidy } from '../../settings/text.js';
import { signIn } from './api.js';
import { Panel } from './panel.js';

class SignIn extends Panel {
  protected override render(): TemplateResult {
    return html`<form
      class="card narrow"
      @submit=${this.submitting((field) => signIn(tidy(field('token'))))}
    >
      <h1>Sign in</h1>
      <label>
        <strong>Owner’s token</strong>
        <input name="token" type="password" autocomplete="current-password" required autofocus />
      </label>
      <p class="help">
        If you have none, <code>arcade-elements-server new-token</code> makes one, unless you set
        <code>ADMIN_TOKEN</code>.
      </p>
      ${this.renderProblem()}
      <button class="button primary">Sign in</button>
    </form>`;
  }
}

customElements.define('sign-in', SignIn);
