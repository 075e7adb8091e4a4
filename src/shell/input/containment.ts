import type { Point } from '../../core/math.js';
import { isSlotted, pathOf } from '../page/slots.js';

/** What follows a `pointerdown`, in each of the three families that libraries listen to. */
const REST_OF_PRESS =
  'pointermove pointerup mousedown mousemove mouseup touchstart touchmove touchend'.split(' ');
const SCROLLERS = '.sheet, .leaders, .veil, .welcome';

function canScroll({ scrollTop, scrollHeight, clientHeight }: Element, down: number): boolean {
  return down < 0 ? scrollTop > 0 : scrollTop + clientHeight < scrollHeight - 1;
}

/** Whether a wheel or a finger that pulls this way scrolls something in the frame. */
function scrolls(event: Event, pull: Point): boolean {
  const gives = (box: Element): boolean => box.matches(SCROLLERS) && canScroll(box, pull.y);
  return pathOf(event).some(gives) && Math.abs(pull.y) > Math.abs(pull.x);
}

function isHover(event: Event): boolean {
  return event.type.endsWith('move') && (event as MouseEvent).buttons === 0;
}

/**
 * Keeps the input that a game uses from whatever is around it: a carousel that a drag would turn,
 * or a script that takes over scrolling. It stops at the element, where the page can still listen.
 */
export function containInput(host: Element, frame: Element, isPlaying: () => boolean): void {
  const ours = new WeakSet<Event>();
  const stop = (event: Event): void => {
    if (ours.has(event)) event.stopPropagation();
  };
  const claim = <Heard extends Event>(type: string, isOurs: (event: Heard) => boolean): void => {
    const onEvent = (event: Event): void => {
      if (isOurs(event as Heard)) ours.add(event);
    };
    frame.addEventListener(type, onEvent, { passive: true });
    host.addEventListener(type, stop, { passive: true });
  };

  let press = { x: 0, y: 0, isOurs: false };
  claim('pointerdown', (event: PointerEvent) => {
    const draggable = isPlaying() ? 'canvas, input, select' : 'input, select';
    const isOurs = (event.target as Element).matches(draggable) && !isSlotted(event);
    press = { x: event.clientX, y: event.clientY, isOurs };
    return press.isOurs;
  });
  for (const type of REST_OF_PRESS) claim(type, (event) => press.isOurs && !isHover(event));
  claim('wheel', (event: WheelEvent) => scrolls(event, { x: event.deltaX, y: event.deltaY }));
  claim('touchmove', (event: TouchEvent) => {
    // eslint-disable-next-line compat/supported-scripts -- Safari on a Mac fires no touchmove.
    const { clientX, clientY } = event.changedTouches[0]!;
    return scrolls(event, { x: press.x - clientX, y: press.y - clientY });
  });
}
