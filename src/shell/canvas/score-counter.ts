/** Each step re-renders the HUD, so the count moves less often than frames do. */
const STEP_SECONDS = 0.06;

/** The score on show, which counts up to the real one. */
export class ScoreCounter {
  shown = 0;
  #sinceStep = STEP_SECONDS;

  /** Returns whether the number changed. */
  approach(score: number, seconds: number): boolean {
    if (score === this.shown) return false;
    this.#sinceStep += seconds;
    if (this.#sinceStep < STEP_SECONDS) return false;
    this.#sinceStep = 0;
    const gap = score - this.shown;
    const stride = Math.max(Math.abs(gap) * 0.55, score * 0.01, 2);
    this.shown = gap < stride ? score : this.shown + Math.ceil(stride);
    return true;
  }
}
