// The rows that lead to the room and to Seat everyone, for an evening large enough to need them.

import type { Evening } from "../../core/evening/evening.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { playing } from "../../play/presence.ts";
import { t } from "../../ui/language.ts";
import { FEW } from "../../ui/name_search.ts";
import { Row } from "../../ui/rows.tsx";
import { inLayer } from "./plan.ts";

export function isCrowded(evening: Evening): boolean {
  return evening.present().length > FEW || inLayer(evening.running(), false).length > 1;
}

/** A game that goes on behind the others counts as a table. */
export function seatedLine(evening: Evening): string {
  const players = new Set(evening.running().flatMap(({ table }) => playing(table)));
  const present = evening.present();
  const seated = present.filter(({ id }) => players.has(id)).length;
  return t("At a table: {seated} of {present}", { seated, present: present.length });
}

export function RoomRow({ log }: { log: Log }) {
  return (
    <Row
      title={t("The room")}
      detail={seatedLine(log.evening)}
      icon="eye"
      to={toEvening(log, "room")}
    />
  );
}

export function SeatingRow({ log }: { log: Log }) {
  return (
    <Row
      title={t("Seat everyone")}
      detail={t("Choose the games, and the app seats everyone.")}
      icon="cards"
      to={toEvening(log, "seating")}
    />
  );
}
