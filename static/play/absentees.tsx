// Someone who went home may leave a seat empty in another game.

import { Button } from "../ui/button.tsx";
import { titleOf } from "../ui/frame/names.ts";
import { listed, t } from "../ui/language.ts";
import { Notice } from "../ui/text.tsx";
import { isHere, playing } from "./presence.ts";
import type { At, Place } from "./screen.ts";

/** The titles of the other running games in which a guest still plays. */
export function otherGames({ evening, game }: Place, guest: string): string[] {
  return evening.running()
    .filter(({ id, table }) => id !== game.id && playing(table).includes(guest))
    .map(titleOf);
}

/** One at a time, so that the game stays in view. `onLeave` is given where the rules let someone leave now. */
export function Absentees({ place, onLeave }: At & { onLeave?: false | ((seat: string) => void) }) {
  const { evening, table, state, phone, log } = place;
  const [guest, ...others] = playing(table).filter((each) => !isHere(evening, each));
  if (!guest || state.over) return null;
  const [seat, name] = [table.seatOf(guest) ?? guest, place.guestName(guest)];
  const isBack = () => phone.store.record(log, { kind: "status", guest, status: "present" });
  const text = [
    t("{name} is absent, but still has a seat here.", { name }),
    others.length > 0 &&
    t("The same goes for {names}.", { names: listed(others.map(place.guestName)) }),
  ];
  return (
    <Notice text={text.filter(Boolean).join(" ")}>
      {onLeave && <Button onTap={() => onLeave(seat)}>{t("Play on without")}</Button>}
      <Button onTap={() => place.open("seat", { picks: { seat } })}>{t("Replace")}</Button>
      {!log.isPart && <Button look="quiet" onTap={isBack}>{t("{name} is here", { name })}</Button>}
    </Notice>
  );
}
