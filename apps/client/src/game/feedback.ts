import { readLocalSetting } from '../ui/local-setting.ts';
import { canVibrate } from '../utilities/platform.ts';

const ROOT_HZ = 523.25;
const NOTE_SECONDS = 0.09;
const DECAY_SECONDS = 0.45;

/** Notes are semitones from the root; a vibration pattern alternates milliseconds on and off. */
const cues = {
  stow: { notes: [-12], pattern: [12] },
  fullHold: { notes: [0, 7], pattern: [12, 40, 30] },
  launch: { notes: [-24, -17, -12, -5], pattern: [60] },
  landing: { notes: [7, 12], pattern: [20, 60, 20] },
  radio: { notes: [14, 10, 14, 10], pattern: [40, 60, 40, 60, 40] },
  incident: { notes: [-2, -5], pattern: [30] },
  reward: { notes: [0, 4, 7, 12], pattern: [20, 40, 40] },
  fanfare: { notes: [-5, 0, 4, 7, 4, 7, 12, 16], pattern: [40, 60, 40, 60, 120] },
};

export type Cue = keyof typeof cues;

let audio: AudioContext | undefined;
let isPlaying = false;

function playNotes(notes: number[]): void {
  const context = (audio ??= new AudioContext());
  void context.resume();
  // Cues arrive in bursts; drop those that would overlap.
  if (isPlaying) return;
  isPlaying = true;
  notes.forEach((note, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const frequency = ROOT_HZ * 2 ** (note / 12);
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context);
    volume.gain
      .setValueAtTime(0.12, start)
      .exponentialRampToValueAtTime(0.001, start + DECAY_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + DECAY_SECONDS);
    if (index < notes.length - 1) return;
    tone.onended = () => {
      isPlaying = false;
      // A running context costs battery even in silence.
      void context.suspend();
    };
  });
}

/** By default, sound is off and vibration is on. */
export function playFeedback(cue: Cue): void {
  const { notes, pattern } = cues[cue];
  // Browsers block sound and vibration until the first tap. Firefox before 120 does not report it.
  // eslint-disable-next-line deadhead/browser-support
  if (document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  if (readLocalSetting('sound') === 'on') playNotes(notes);
  // eslint-disable-next-line deadhead/browser-support -- canVibrate detects it.
  if (canVibrate() && readLocalSetting('haptics') !== 'off') navigator.vibrate(pattern);
}
