/** Each step re-renders the HUD, so the count moves less often than frames do. */
const STEP_SECONDS = 0.1;
/** After the first step, so that only a large gain takes more than two. */
const LEAST_STRIDE = 200;

/** The score on show, which counts up to the real one. */
export class ScoreCounter {
  shown = 0;
  #untilStep = 0;
  #isCounting = false;

  /** Returns whether the number changed. The first step is taken at once. */
  approach(score: number, seconds: number): boolean {
    if (score === this.shown || (this.#untilStep -= seconds) > 0) return false;
    const gap = score - this.shown;
    const stride = Math.max(
      Math.abs(gap) * 0.65,
      score * 0.01,
      this.#isCounting ? LEAST_STRIDE : 5,
    );
    this.shown = gap < stride ? score : this.shown + Math.ceil(stride);
    this.#isCounting = this.shown !== score;
    this.#untilStep = this.#isCounting ? STEP_SECONDS : 0;
    return true;
  }
}
