// The game's sounds, each with a short vibration.
import type { Engine } from "../engine/engine";
import type { Move, Sound } from "../engine/protocol";
import { settings } from "../state/settings";

const vibrationsMs: Record<Sound, number[]> = { move: [8], kill: [30], end: [25, 70, 25] };

export class Sounds {
  /** A browser lets a page sound only once the person has touched it. */
  #speaker: AudioContext | undefined;
  readonly #made = new Map<Sound, AudioBuffer>();

  constructor(private readonly engine: Engine) {
    const wake = (): void => {
      if (settings().sound && "AudioContext" in window) {
        this.#speaker ??= new AudioContext();
        this.#speaker.resume().catch(() => undefined);
      }
    };
    for (const touch of ["pointerup", "keydown"]) {
      addEventListener(touch, wake, { capture: true });
    }
  }

  readonly ofMove = ({ victim }: Move): void => {
    this.play(victim === null ? "move" : "kill");
  };

  /** A sound that fails is not worth a word. */
  play(sound: Sound): void {
    if (settings().sound && this.#speaker) {
      (navigator as Partial<Navigator>).vibrate?.(vibrationsMs[sound]);
      this.#ring(this.#speaker, sound).catch(() => undefined);
    }
  }

  async #ring(speaker: AudioContext, sound: Sound): Promise<void> {
    const source = speaker.createBufferSource();
    source.buffer = this.#made.get(sound) ?? (await this.#make(speaker, sound));
    source.connect(speaker.destination);
    source.start();
  }

  async #make(speaker: AudioContext, sound: Sound): Promise<AudioBuffer> {
    const { rate, samples } = await this.engine.call("sound", { sound });
    const buffer = speaker.createBuffer(1, samples.length, rate);
    buffer.getChannelData(0).set(samples.map((sample) => sample / 2 ** 15));
    this.#made.set(sound, buffer);
    return buffer;
  }
}
