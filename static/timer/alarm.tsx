// Ends the countdown with a sound, a vibration and a flash, and keeps the screen on until then.

import { useEffect, useRef, useState } from "preact/hooks";
import { usePhone } from "../frame/phone.ts";
import { useEvents, useInterval } from "../ui/hooks.ts";
import { t } from "../ui/language.ts";
import { say } from "../ui/messages.ts";

const STILL_NEWS = 10_000; // A phone that wakes later than this only shows how long ago it was.
const BELLS = [1047, 784, 880, 523, 1047, 784, 880, 523];

/** `onTurn` is called when the countdown ends, and when it is no longer ended. */
export function Alarm({ onTurn }: { onTurn(): void }) {
  const { countdown } = usePhone();
  const ended = useRef(countdown.hasEnded);
  const audio = useRef<AudioContext | null>(null);
  const [flashing, setFlashing] = useState(false);
  const [awake, setAwake] = useState(false);

  const unlock = () => {
    audio.current ??= new AudioContext();
    if (audio.current.state !== "running") audio.current.resume().catch(() => {});
    return audio.current;
  };
  const ring = () => {
    say(t("Time is up"));
    // Without a tap first, browsers refuse both of these.
    if (navigator.userActivation?.hasBeenActive ?? true) {
      navigator.vibrate?.([400, 150, 400, 150, 800]);
      chime(unlock());
    }
    // The mute switch of an iPhone silences the bells, so there is always something to see.
    setFlashing(true);
    setTimeout(() => setFlashing(false), 3000);
  };

  // Sound must be unlocked by a tap, and again after a call or a lock has interrupted it.
  useEvents(["click"], () => countdown.clock.limit && unlock());
  useInterval(200, () => {
    const { clock, hasEnded } = countdown;
    setAwake(clock.running && !hasEnded && !document.hidden);
    if (hasEnded === ended.current) return;
    ended.current = hasEnded;
    onTurn();
    if (hasEnded && -countdown.left < STILL_NEWS) ring();
  });
  useEffect(() => {
    if (!awake) return;
    const lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  }, [awake]);
  return flashing ? <div class="flash" /> : null;
}

/** Wedding bells, with no sound file to fetch. */
function chime(context: AudioContext): void {
  for (const [index, frequency] of BELLS.entries()) {
    const start = context.currentTime + index * 0.32;
    const bell = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.6, start).exponentialRampToValueAtTime(0.001, start + 1.2);
    bell.connect(volume).connect(context.destination);
    bell.start(start);
    bell.stop(start + 1.2);
  }
}
