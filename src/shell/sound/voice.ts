/** One enveloped sound. */
export interface Tone {
  wave: OscillatorType | 'noise';
  /** Hertz. For noise, the middle of its band. */
  from: number;
  /** Hertz at the end, for a slide. */
  to?: number;
  seconds: number;
  volume: number;
  delay?: number;
}

const ATTACK_SECONDS = 0.006;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseSource(context: BaseAudioContext): AudioBufferSourceNode {
  if (!noises.has(context)) {
    const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
    noises.set(context, buffer);
  }
  return new AudioBufferSourceNode(context, { buffer: noises.get(context), loop: true });
}

/** Schedules a tone at a time on the context's clock, with its pitch multiplied by `ratio`. */
export function playTone(
  output: AudioNode,
  tone: Tone,
  at: number,
  ratio = 1,
): AudioScheduledSourceNode {
  const { context } = output;
  const { wave, from, to = from, seconds, volume, delay = 0 } = tone;
  const start = at + delay;
  const end = start + seconds;

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(volume / 60, end);
  const pitched =
    wave === 'noise'
      ? new BiquadFilterNode(context, { type: 'bandpass' })
      : new OscillatorNode(context, { type: wave });
  pitched.frequency
    .setValueAtTime(from * ratio, start)
    .exponentialRampToValueAtTime(to * ratio, end);
  pitched.connect(envelope).connect(output);

  const source = 'start' in pitched ? pitched : noiseSource(context);
  if (source !== pitched) source.connect(pitched);
  source.start(start);
  source.stop(end);
  return source;
}

/** A game's way out to the speakers. However many sounds pile up, they bend before they clip. */
export function createMixer(context: BaseAudioContext): { input: AudioNode; output: AudioNode } {
  const headroom = 4;
  const curve = Float32Array.from(
    { length: 513 },
    (_, i) => 0.75 * Math.tanh((i / 256 - 1) * headroom),
  );
  const input = new GainNode(context, { gain: 1 / headroom });
  const output = new WaveShaperNode(context, { curve });
  input.connect(output).connect(context.destination);
  return { input, output };
}
