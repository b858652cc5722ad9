// The board's few sounds, made on the spot from sine waves. A scene asks for one by `data-sound`.

/** Each overtone's pitch and loudness, as multiples of the note's. */
type Voice = [pitch: number, loudness: number][];
/** Semitones above middle C, then seconds. */
type Note = [tone: number, at: number, lasts: number];

const BELL: Voice = [[0.5, 0.3], [1, 1], [2, 0.5], [2.4, 0.25], [3, 0.2], [4.2, 0.1]];
const BRASS: Voice = [[1, 1], [2, 0.7], [3, 0.5], [4, 0.3], [5, 0.2], [6, 0.1]];
const HARP: Voice = [[1, 1], [2, 0.3], [3, 0.1]];
const DRUM: Voice = [[1, 1], [1.5, 0.8], [1.98, 0.6], [2.44, 0.4]];

const run = (tones: number[], every: number, lasts: number, from = 0): Note[] =>
  tones.map((tone, index) => [tone, from + index * every, lasts]);

const SOUNDS = new Map<string, [Voice, Note[]]>([
  ["bells", [BELL, run([19, 16, 14, 12, 19, 14, 16, 12], 0.26, 1.6)]],
  ["fanfare", [BRASS, [
    ...run([7, 9, 11, 14, 11], 0.14, 0.3),
    ...run([4, 7, 12, 16], 0, 1.6, 0.8),
  ]]],
  ["sigh", [HARP, run([15, 12, 8, 7], 0.24, 1)]],
  ["chime", [HARP, run([12, 16, 19, 26], 0.08, 0.9)]],
  ["page", [HARP, run([19, 24], 0.07, 0.25)]],
  ["drum", [DRUM, [...run(Array(18).fill(-17), 0.06, 0.14), [-12, 1.15, 0.9]]]],
  ["gong", [BELL, run([0, 0, 0], 0.7, 2)]],
]);

export class Sounds {
  private audio?: AudioContext;

  /** A browser keeps a page silent until someone has touched it. */
  get allowed(): boolean {
    return this.audio?.state === "running";
  }

  /** False if this browser can make no sound at all. */
  prepare(): boolean {
    if (typeof AudioContext === "undefined") return false;
    this.audio ??= new AudioContext();
    return true;
  }

  /** To call from a click or a key. */
  async allow(): Promise<void> {
    if (!this.audio || this.allowed) return;
    await this.audio.resume();
    this.play("chime");
  }

  /** One that is not known is a chime. */
  play(name: string): void {
    // Or they would all wait, and ring together at the first click.
    if (this.audio && this.allowed) sound(this.audio, name);
  }
}

function sound(audio: BaseAudioContext, name: string): void {
  const [voice, notes] = SOUNDS.get(name) ?? SOUNDS.get("chime")!;
  for (const [tone, at, lasts] of notes) {
    for (const [pitch, loudness] of voice) {
      const [wave, volume] = [audio.createOscillator(), audio.createGain()];
      const start = audio.currentTime + 0.05 + at;
      wave.frequency.value = 261.63 * 2 ** (tone / 12) * pitch;
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(0.07 * loudness, start + 0.015);
      volume.gain.exponentialRampToValueAtTime(0.001, start + lasts);
      wave.connect(volume).connect(audio.destination);
      wave.start(start);
      wave.stop(start + lasts);
    }
  }
}
