// Where the phone is passed round, newlyweds have no other way to learn their new lovers.

import type { Game } from "../../core/evening/game.ts";
import { followsFrom } from "../../core/evening/views/role_basis.ts";
import { KEEPSAKES } from "../../core/rules/registry.ts";
import { Button } from "../../ui/button.tsx";
import { listed, t, tn } from "../../ui/language.ts";
import type { At } from "../screen.ts";
import { pass } from "./pass.tsx";
import { isBeingChecked, unseen } from "./status.ts";
import { wayOf } from "./way.ts";

/** Each wedding's spouses who are still in and have not looked since, the latest wedding first. */
export function uninformedNewlyweds({ table, rules, lastLooks, marked }: Game) {
  if (!table.deal || table.state.over || isBeingChecked(table)) return [];
  const { out } = table.result();
  return table.history().flatMap((wedding) => {
    const wed = wedding.event && KEEPSAKES[rules]?.marriage?.(wedding.event);
    if (!wed || wedding.deal?.id !== table.deal?.id) return [];
    const guests = wed.spouses.filter((seat) => !out.includes(seat))
      .map((seat) => table.holder(seat))
      .filter((guest) => {
        const shown = marked.get(lastLooks.get(guest) ?? "");
        return !shown || !followsFrom(shown, wedding);
      });
    return guests.length ? [{ guests, isLastMove: wedding === table }] : [];
  });
}

/**
 * Two other guests have a new lover too, and naming them would give them away. They hear it from
 * the last event's orders; once those have left the screen, everyone has to look.
 */
export function HandToNewlyweds({ place }: At) {
  const weddings = wayOf(place) === "pass" ? uninformedNewlyweds(place.game) : [];
  const newlyweds = [...new Set(weddings.flatMap(({ guests }) => guests))];
  if (!newlyweds.length) return null;
  const names = listed(newlyweds.map(place.guestName));
  const isTold = weddings.every(({ isLastMove }) => isLastMove);
  const queue = isTold ? newlyweds : [...new Set([...newlyweds, ...unseen(place)])];
  return (
    <>
      <p>
        {isTold
          ? tn(
            "Hand the phone to {names}, who has a new lover to discover.",
            "Hand the phone to {names}, who have new lovers to discover.",
            newlyweds.length,
            { names },
          )
          : t("Lovers have changed. Hand the phone to {names}, then to everyone else.", { names })}
      </p>
      <Button icon="phone" onTap={() => pass(place, queue)}>{t("Pass the phone")}</Button>
    </>
  );
}
