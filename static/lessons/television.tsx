// A lesson on the television. The log says which slide is up, so either host can turn it.

import type { At, Place } from "../play/place.ts";
import { t } from "../ui/language.ts";
import { revise } from "../ui/router.ts";
import { Toggle } from "../ui/rows.tsx";
import { type Cast, readSubject, subjectOf } from "./slides.ts";

const SCENE = "lesson";

/** As on the board, the game's next step ends it. */
export function onTelevision({ evening: { show }, game }: Place) {
  const [id, cast] = readSubject(show.subject);
  const isUp = show.scene === SCENE && id === game.id && show.at >= game.last.entry.at;
  return isUp ? { step: show.step, cast } : null;
}

export function putUp({ phone, log, game }: Place, cast: Cast, step: number): Promise<void> {
  const subject = subjectOf(game, cast);
  return phone.store.record(log, { kind: "show", scene: SCENE, subject, step });
}

/** Whatever a co-host has put up since stays up. */
export async function takeDown(place: Place): Promise<void> {
  if (onTelevision(place)) await place.phone.store.record(place.log, { kind: "show", scene: "" });
}

export function TelevisionSwitch({ place, cast, step }: At & { cast: Cast; step: number }) {
  if (!place.evening.board || place.log.isPart) return null;
  const on = Boolean(onTelevision(place));
  const change = () => {
    revise({ step });
    return on ? takeDown(place) : putUp(place, cast, step);
  };
  return (
    <div class="rows">
      <Toggle
        title={t("Show it on the board")}
        detail={place.phone.laptop.link !== "online" &&
          t("It cannot follow while you are offline.")}
        on={on}
        onChange={change}
      />
    </div>
  );
}
