// Functions that run inside the page.

/**
 * Repaints an 800×600 backdrop in every frame, with `balls` gradient-filled balls over it.
 * Like `busyPlayer`, it defines `window.run(isOn)` to start and stop, and `window.act()`.
 */
export function baseline(balls) {
  const [canvas, backdrop] = [0, 0].map(() =>
    Object.assign(document.createElement('canvas'), { width: 800, height: 600 }),
  );
  document.body.append(canvas);
  const paint = backdrop.getContext('2d');
  paint.fillStyle = paint.createLinearGradient(0, 0, 0, 600);
  paint.fillStyle.addColorStop(0, '#124');
  paint.fillStyle.addColorStop(1, '#468');
  paint.fillRect(0, 0, 800, 600);
  const ctx = canvas.getContext('2d');
  let frameId;
  function frame(now) {
    ctx.drawImage(backdrop, 0, 0);
    for (let i = 0; i < balls; i++) {
      const [x, y] = [(i * 97 + now / 9) % 800, (i * 61 + now / 13) % 600];
      ctx.fillStyle = ctx.createRadialGradient(x - 5, y - 5, 1, x, y, 16);
      ctx.fillStyle.addColorStop(0, '#fff');
      ctx.fillStyle.addColorStop(1, `hsl(${i * 40} 80% 50%)`);
      ctx.beginPath();
      ctx.arc(x, y, 16, 0, 2 * Math.PI);
      ctx.fill();
    }
    frameId = requestAnimationFrame(frame);
  }
  window.act = () => {};
  window.run = (isOn) => {
    cancelAnimationFrame(frameId);
    if (isOn) frameId = requestAnimationFrame(frame);
  };
}

/**
 * Defines `window.act()`, to be called ten times a second of play. The pointer never rests, every
 * fourth call clicks, and a game that ends is begun again.
 */
export function busyPlayer(game) {
  const canvas = game.shadowRoot.querySelector('canvas');
  const { left, top, width, height } = canvas.getBoundingClientRect();
  let calls = 0;
  let timerId;
  game.start();
  window.run = (isOn, actsItself = true) => {
    clearInterval(timerId);
    game.pause();
    if (!isOn) return;
    game.start();
    if (actsItself) timerId = setInterval(window.act, 100);
  };
  window.act = () => {
    calls++;
    const clientX = left + width * (0.5 + 0.45 * Math.sin(calls * 0.37));
    const clientY = top + height * (0.45 + 0.4 * Math.sin(calls * 0.23));
    const init = { clientX, clientY, pointerType: 'mouse', bubbles: true };
    for (const phase of calls % 4 ? ['move'] : ['move', 'down', 'up']) {
      canvas.dispatchEvent(new PointerEvent(`pointer${phase}`, init));
    }
    if (game.status !== 'playing') game.start();
  };
}

/** Counts the frames and timers that run in the page, in `window.requests`. */
export function countRequests() {
  window.requests = 0;
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
    const original = window[name];
    window[name] = (callback, ...rest) =>
      original((...args) => (window.requests++, callback(...args)), ...rest);
  }
}

/** Counts the calls that put pixels on any canvas, in `window.drawn`. */
export function countDrawing() {
  const { prototype } = CanvasRenderingContext2D;
  window.drawn = 0;
  for (const name of ['drawImage', 'fillRect', 'fill', 'stroke']) {
    const original = prototype[name];
    prototype[name] = function (...args) {
      window.drawn++;
      original.apply(this, args);
    };
  }
}
