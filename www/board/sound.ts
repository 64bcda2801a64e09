// Small sounds, made from noise and sine waves.
import type { Dice, GameEvent } from "../core/types";

export interface Cue {
  event: GameEvent;
  dice: Dice;
  milliseconds: number;
  /** The players clap with each throw. */
  clap: boolean;
}

const VOLUME = 0.22;
const DICE_PITCH: Record<Dice, number> = { sticks: 1100, beans: 2300, die: 1600 };
const BOUNCES = [0.21, 0.24, 0.27, 0.38, 0.44, 0.52, 0.6];

let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let sounding = 0;

function voice(source: AudioScheduledSourceNode, out: AudioNode, ...shape: number[]): void {
  const [delay = 0, seconds = 0, loudness = 1] = shape;
  const { context } = source;
  const start = context.currentTime + delay;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME * loudness, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  out.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
  sounding++;
  // A running context keeps a phone's audio hardware awake.
  source.onended = () => --sounding || audio?.suspend();
}

function knock(context: AudioContext, delay: number, pitch: number, Q = 5, seconds = 0.06): void {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
    const samples = noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: pitch, Q });
  voice(source, source.connect(filter), delay, seconds, Q);
}

function chime(context: AudioContext, pitches: number[], gap = 0.09, seconds = 0.5): void {
  pitches.forEach((frequency, index) => {
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    voice(tone, tone, index * gap, seconds, 0.6);
  });
}

function tune(event: GameEvent): number[] {
  switch (event.type) {
    case "rode":
      return event.to > event.from ? [392, 440, 523, 587, 659] : [659, 587, 523, 440, 392];
    case "bounced":
      return [659, 523];
    case "again":
      return [784, 1047];
    case "finished":
      return [523, 659, 784];
    case "captured":
    case "out":
      return [294, 196];
    case "paid":
      return event.to === null ? [1319, 988] : [988, 1319];
    case "passed":
      return [220];
    case "won":
      return [392, 523, 659, 784, 1047];
    default:
      return [];
  }
}

/** Safari lets audio start only within a press. After that, a sound may come at any time. */
export function startAudio(): void {
  // Some builds of WebKit have no audio at all.
  if (audio || !globalThis.AudioContext) return;
  audio = new AudioContext();
  audio.resume().then(
    () => void (sounding || audio?.suspend()),
    () => {},
  );
}

export function play({ event, dice, milliseconds, clap }: Cue): void {
  const seconds = milliseconds / 1000;
  audio ??= new AudioContext();
  if (event.type === "threw") {
    if (clap) knock(audio, 0, 1400, 1.2, 0.12);
    for (const at of BOUNCES) knock(audio, at * seconds, DICE_PITCH[dice] * (0.8 + at / 2));
  } else if (event.type === "moved" || event.type === "entered") {
    const hops = event.type === "moved" ? event.path.length : 1;
    for (let hop = 1; hop <= hops; hop++) knock(audio, (hop / hops) * seconds, 620 + hop * 25);
  } else chime(audio, tune(event));
  if (sounding) audio.resume();
  else audio.suspend();
}

/** Calls a player back to the game. */
export function ring(): void {
  audio ??= new AudioContext();
  chime(audio, [880, 1175], 0.16, 0.9);
  audio.resume();
}
