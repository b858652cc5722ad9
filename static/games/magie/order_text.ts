// The orders for the table, in words.

import { type Change, wordHandover } from "../../play/orders.ts";
import { t, tn } from "../../ui/language.ts";
import { afterEvent, holdings, type Order } from "./orders.ts";
import { pileName } from "./piles.tsx";
import type { Event, Magie } from "./rules.ts";
import { pickingUp } from "./story.tsx";

type Namer = (id: string) => string;

export const orders = { afterEvent, holdings, word };

function word(order: Order, { now }: Change<Magie, Event>, guestName: Namer): string {
  const name = (seat: string) => guestName(now.holder(seat));
  switch (order.type) {
    case "handover":
      return wordHandover(order, guestName);
    case "pick_up":
      return pickingUp(name(order.seat), order.count);
    case "step_back": {
      const { row, value } = order;
      return value > 1
        ? t("The row steps back to “{pile}”.", { pile: pileName({ row, value: value - 1 }) })
        : t("The row starts again at “{pile}”.", { pile: pileName(order) });
    }
    case "hand":
      return tn(
        "{name} should now hold {count} card.",
        "{name} should now hold {count} cards.",
        order.count,
        { name: name(order.seat) },
      );
    case "pile":
      if (!order.count) return t("The “{pile}” pile should be empty.", { pile: pileName(order) });
      return tn(
        "The “{pile}” pile should have {count} card.",
        "The “{pile}” pile should have {count} cards.",
        order.count,
        { pile: pileName(order) },
      );
    case "row":
      return order.value
        ? t("The row stands at “{pile}”.", { pile: pileName(order) })
        : t("The row starts again at “{pile}”.", { pile: pileName({ row: order.row, value: 1 }) });
  }
}
