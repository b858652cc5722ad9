// The rows that lead to the room and to Seat everyone, for an evening large enough to need them.

import type { Evening } from "../../core/evening/evening.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { engaged } from "../../play/elsewhere.ts";
import { t } from "../../ui/language.ts";
import { FEW } from "../../ui/name_search.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { inLayer } from "./plan.ts";

function isCrowded(evening: Evening): boolean {
  return evening.present().length > FEW || inLayer(evening.running(), false).length > 1;
}

export function RoomRows({ log: { id, evening } }: { log: Log }) {
  if (!isCrowded(evening)) return null;
  const [present, atTable] = [evening.present(), engaged(evening, false)];
  const seated = present.filter((guest) => atTable.has(guest.id)).length;
  return (
    <Rows>
      {evening.unshelved().length > 0 && (
        <Row
          title={t("The room")}
          detail={t("At a table: {seated} of {present}", { seated, present: present.length })}
          icon="eye"
          to={toEvening({ id }, "room")}
        />
      )}
      <Row
        title={t("Seat everyone")}
        detail={t("Choose the games, and the app seats everyone.")}
        icon="people"
        to={toEvening({ id }, "seating")}
      />
    </Rows>
  );
}
