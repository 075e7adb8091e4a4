// The frame's height, for its own styles and for whatever reserves its place before it arrives.

/** In CSS pixels. */
export const TOP_BAR = 52;
export const BOTTOM_BAR = 44;
export const BARS = TOP_BAR + BOTTOM_BAR;
/** However flat the playfield, it leaves this much room for the screens over it. */
export const LEAST_FIELD = 130;

/** The most that the frame is tall without a `height`, in percent of the window's height. */
export const USUAL_CAP = 94;
