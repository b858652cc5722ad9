// A lesson on the television. The log says which slide is up, so either host can turn it.

import type { Step } from "../../core/evening/game.ts";
import type { At, Place } from "../../play/screen.ts";
import { isPlay } from "../../play/timing.ts";
import { titleOf } from "../../ui/frame/names.ts";
import { t } from "../../ui/language.ts";
import { go, moveAfter, revise } from "../../ui/router.ts";
import { Row, Toggle } from "../../ui/rows.tsx";
import { type Cast, readSubject, subjectOf } from "./slides.ts";

const SCENE = "lesson";

/** As on the board, play ends it, and who comes or goes does not. */
export function onTelevision({ evening, game }: Place) {
  const { show } = evening.television;
  const [id, cast] = readSubject(show.subject);
  const ends = ({ entry, table }: Step) =>
    entry.position > show.position && (isPlay(entry.json) || table.state.over);
  const isUp = show.scene === SCENE && id === game.id && !game.done.some(ends);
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

/** For the remote. A lesson that is already up keeps its slide. */
export function LessonChannel({ place }: At) {
  const open = () => go(place.address("lesson"));
  const cast = place.screen.dealOptions?.(place.phone) ?? {};
  return (
    <Row
      title={t("A lesson")}
      detail={titleOf(place.game)}
      icon="book"
      onTap={() => onTelevision(place) ? open() : moveAfter(putUp(place, cast, 0), open)}
    />
  );
}

export function TelevisionSwitch({ place, cast, step }: At & { cast: Cast; step: number }) {
  if (!place.evening.television.token || place.log.isPart) return null;
  const on = Boolean(onTelevision(place));
  const change = () => {
    revise({ step });
    return on ? takeDown(place) : putUp(place, cast, step);
  };
  return (
    <div class="rows">
      <Toggle
        title={t("Show it on the television")}
        detail={place.phone.laptop.link !== "online" &&
          t("It cannot follow while you are offline.")}
        on={on}
        onChange={change}
      />
    </div>
  );
}
