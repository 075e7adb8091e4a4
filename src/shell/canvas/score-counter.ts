/** Each step re-renders the HUD, so the count moves less often than frames do. */
const STEP_SECONDS = 0.1;
/** A smaller gain is shown in one step. */
const LEAST_STRIDE = 200;

/** The score on show, which counts up to the real one. */
export class ScoreCounter {
  shown = 0;
  #untilStep = 0;

  /** Returns whether the number changed. The first step is taken at once. */
  approach(score: number, seconds: number): boolean {
    if (score === this.shown || (this.#untilStep -= seconds) > 0) return false;
    const gap = score - this.shown;
    const stride = Math.max(gap * 0.65, score * 0.01, LEAST_STRIDE);
    this.shown = gap < stride ? score : this.shown + Math.ceil(stride);
    this.#untilStep = this.shown === score ? 0 : STEP_SECONDS;
    return true;
  }
}
