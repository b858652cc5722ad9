// What happened in a game without this phone. It goes by itself, once the host has had it in view.

import { useEffect, useMemo, useRef } from "preact/hooks";
import { Arrivals, changesMeanwhile } from "../../core/conflicts/arrivals.ts";
import type { At } from "../../play/screen.ts";
import { titleOf } from "../../ui/frame/names.ts";
import { useEvents, useInterval } from "../../ui/hooks.ts";
import { listed, t, tn } from "../../ui/language.ts";
import { say } from "../../ui/messages.ts";
import { Bullets } from "../../ui/text.tsx";
import { tellChange } from "../conflicts/index.ts";

const GLANCE = 500; // In view at two checks running, it was not just passed through.
const JUST_WOKEN = 15_000; // Time for a phone to find the Wi-Fi again.

let wokeAt = performance.now();
addEventListener("visibilitychange", () => document.hidden || (wokeAt = performance.now()));

export function Meanwhile({ place, isHere }: At & { isHere: boolean }) {
  const { game, log, head, phone } = place;
  const arrivals = new Arrivals(phone.preferences, game);
  const { unread } = arrivals;
  const changes = useMemo(() => changesMeanwhile(log, game, unread), [game, head, `${unread}`]);
  if (!changes.length) return null;
  const lines = changes.map((change) => tellChange(place, change));
  const winners = isHere ? [] : place.table.result().winners; // Its own screen names them.
  const names = listed(winners.map(place.name));
  if (winners.length) lines.push(tn("{names} wins!", "{names} win!", winners.length, { names }));
  return (
    <Digest
      title={isHere ? t("Meanwhile") : `${t("Meanwhile")} · ${titleOf(game)}`}
      rules={game.rules}
      lines={lines}
      arrivals={arrivals}
    />
  );
}

interface Props {
  title: string;
  rules: string;
  lines: string[];
  arrivals: Arrivals;
}

function Digest({ title, rules, lines, arrivals }: Props) {
  const section = useRef<HTMLElement>(null);
  // The steps in view at the last check, at two running, and soon after the host woke the phone.
  const steps = useRef<Record<"glimpsed" | "shown" | "onWaking", string[]>>({
    glimpsed: [],
    shown: [],
    onWaking: [],
  }).current;
  useInterval(GLANCE, () => {
    const isInView = !document.hidden && Number(section.current?.getBoundingClientRect().top) > 0;
    if (isInView && steps.glimpsed.length) steps.shown = steps.glimpsed;
    if (performance.now() - wokeAt < JUST_WOKEN) steps.onWaking = steps.shown;
    steps.glimpsed = isInView ? arrivals.unread : [];
  });
  // A phone that locks by itself may have shown this to nobody.
  useEvents(["visibilitychange"], () => document.hidden && arrivals.markRead(steps.onWaking));
  useEvents(["pagehide"], () => arrivals.markRead(steps.shown));
  useEffect(() => () => arrivals.markRead(steps.shown), []);
  const latest = lines[lines.length - 1];
  useEffect(() => say(latest), [latest]);
  return (
    <section class="notice meanwhile" data-game={rules} ref={section}>
      <h2 class="rubric">{title}</h2>
      {lines.length > 1 ? <Bullets lines={lines} /> : <p>{latest}</p>}
    </section>
  );
}
