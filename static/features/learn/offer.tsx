// The ways to a game's lesson.

import type { At } from "../../play/screen.ts";
import { isPlay } from "../../play/timing.ts";
import { t } from "../../ui/language.ts";
import { go, replace } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";

/** Until the first deal or move. A table that knows the game just plays on. */
export function LessonOffer({ place }: At) {
  if (place.state.over || place.game.done.some(({ entry }) => isPlay(entry.json))) return null;
  return (
    <Rows>
      <LessonRow place={place} open={go} />
    </Rows>
  );
}

export function LessonRow({ place, open = replace }: At & { open?(to: string): void }) {
  return (
    <Row
      title={t("Teach the game")}
      detail={t("Two minutes, in pictures")}
      icon="book"
      onTap={() => open(place.address("lesson"))}
    />
  );
}
