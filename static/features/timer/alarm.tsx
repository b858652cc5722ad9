// Ends the countdown, or a game's time, with a sound, a vibration and a flash, and keeps the screen
// on until then.

import { useRef, useState } from "preact/hooks";
import { limited } from "../../core/store/game_clocks.ts";
import { type Phone, usePhone } from "../../ui/frame/phone.ts";
import { useEvents, useInterval } from "../../ui/hooks.ts";
import { t } from "../../ui/language.ts";
import { say } from "../../ui/messages.ts";
import type { ScreenKeeper } from "./wake_lock.ts";

const STILL_NEWS = 10_000; // A phone that wakes later than this only shows how long ago it was.
const BELLS = [1047, 784, 880, 523, 1047, 784, 880, 523];

interface Deadline {
  id: string;
  left: number;
  running: boolean;
}

function deadlines({ countdown, store }: Phone): Deadline[] {
  const { limit, running } = countdown.clock;
  return [
    ...(limit ? [{ id: "timer", left: countdown.left, running }] : []),
    ...limited(store).map(({ game, left }) => ({ id: game.id, left, running: game.clock.running })),
  ];
}

/** `onTurn` is called when a time is up, and when it no longer is. */
export function Alarm({ screenKeeper, onTurn }: { screenKeeper: ScreenKeeper; onTurn(): void }) {
  const phone = usePhone();
  const passed = () => deadlines(phone).filter(({ left }) => left <= 0);
  const ended = useRef<string[] | null>(null);
  ended.current ??= passed().map(({ id }) => id);
  const audio = useRef<AudioContext | null>(null);
  const [flashing, setFlashing] = useState(false);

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

  const stayAwake = (tapped: boolean) => {
    const counting = deadlines(phone).some(({ left, running }) => running && left > 0);
    screenKeeper.want(counting && !document.hidden, tapped);
  };

  useEvents(["click"], () => {
    // Sound must be unlocked by a tap, and again after a call or a lock has interrupted it.
    if (deadlines(phone).length) unlock();
    stayAwake(true);
  });
  // A hidden page loses its lock, and may run no timer that would notice.
  useEvents(["visibilitychange"], () => stayAwake(false));
  useInterval(200, () => {
    stayAwake(false);
    const [before, now] = [ended.current ?? [], passed()];
    const fresh = now.filter(({ id }) => !before.includes(id));
    ended.current = now.map(({ id }) => id);
    if (fresh.length || now.length !== before.length) onTurn();
    if (fresh.some(({ left }) => -left < STILL_NEWS)) ring();
  });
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
