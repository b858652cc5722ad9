// Someone who went home may leave a seat empty in another game.

import { Button } from "../ui/button.tsx";
import type { Alert } from "../ui/frame/alert_queue.ts";
import { titleOf } from "../ui/frame/names.ts";
import { listed, t, tn } from "../ui/language.ts";
import { missingFrom, playing } from "./presence.ts";
import type { Place } from "./screen.ts";
import { isBeforePlay } from "./timing.ts";

/** The titles of the other running games in which a guest still plays. */
export function otherGames({ evening, game }: Place, guest: string): string[] {
  return evening.running()
    .filter(({ id, table }) => id !== game.id && playing(table).includes(guest))
    .map(titleOf);
}

/** One at a time. Before play, the game's screen offers a new deal instead. */
export function absentees(place: Place): Alert[] {
  const { evening, table, state, phone, log, screen } = place;
  const [guest, ...others] = missingFrom(evening, table);
  if (!guest || state.over || isBeforePlay(place.game)) return [];
  const [seat, name] = [table.seatOf(guest) ?? guest, place.guestName(guest)];
  const isBack = () => phone.store.record(log, { kind: "status", guest, status: "present" });
  const detail = [
    t("{name} is absent, but still has a seat here.", { name }),
    others.length > 0 &&
    t("The same goes for {names}.", { names: listed(others.map(place.guestName)) }),
  ];
  const actions = (
    <>
      {screen.mayLeave?.(state) && (
        <Button onTap={() => place.ask("leave", { player: seat })}>{t("Play on without")}</Button>
      )}
      <Button onTap={() => place.open("seat", { picks: { seat } })}>{t("Replace")}</Button>
      {!log.isPart && <Button look="quiet" onTap={isBack}>{t("{name} is here", { name })}</Button>}
    </>
  );
  return [{
    id: `absent ${guest}`,
    text: tn("{count} player is absent.", "{count} players are absent.", others.length + 1),
    detail: detail.filter(Boolean).join(" "),
    actions,
  }];
}
