// For the tests and the benchmark that look at a game on a phone.

export const UPRIGHT = { width: 360, height: 740 };
export const SIDEWAYS = { width: 740, height: 360 };

export const phone = (viewport) => ({ viewport, hasTouch: true, isMobile: true });

/** Lets a change of size go through its observers, a render and a paint. */
export const settled = (game) =>
  game.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

/** Each control on show that is under 44 px either way, or sticks out of the frame's sides. */
export const smallTargets = (game) =>
  game.evaluate(({ shadowRoot }) => {
    const frame = shadowRoot.querySelector('.frame').getBoundingClientRect();
    return [...shadowRoot.querySelectorAll(':is(button, a, select, input):not([inert] *)')]
      .filter((control) => control.checkVisibility())
      .flatMap((control) => {
        const { offsetWidth: width, offsetHeight: height } = control;
        const { left, right } = control.getBoundingClientRect();
        const isFine =
          Math.min(width, height) >= 44 && left > frame.left - 1 && right < frame.right + 1;
        return isFine ? [] : `${control.dataset.action ?? control.localName} ${width}×${height}`;
      });
  });
