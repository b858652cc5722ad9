// The orders for the table, in words.

import type { Change } from "../../play/orders.ts";
import { listed, t, tn } from "../../ui/language.ts";
import { between, type Order, type Spot } from "./orders.ts";
import type { Contract, Contrats, Event } from "./rules.ts";
import { discarding } from "./story.ts";
import { equipmentOf, titleOf } from "./words.ts";

type Namer = (id: string) => string;

export const orders = { between, word };

export function word(order: Order, change: Change<Contrats, Event>, guestName: Namer): string {
  const { held, due } = change;
  const name = (seat: string) => guestName(due.holder(seat));
  const title = (contract: Contract) => {
    const stands = due.state.cards.some(({ id }) => id === contract.id);
    return titleOf(contract, (stands ? due : held).state.cards);
  };
  const quoted = (contract: Contract) => t("“{title}”", { title: title(contract) });
  switch (order.type) {
    case "handover":
      return t("{gone} hands their cards and tokens to {name}.", {
        gone: guestName(order.gone),
        name: guestName(order.guest),
      });
    case "deal":
      return t("Deal everyone two operation cards, two cover cards and one special card.");
    case "discard":
      return discarding(order.outcome, name(order.seat));
    case "equipment":
      return t("Discard the equipment too: {equipment}.", {
        equipment: equipmentOf(order.contract),
      });
    case "take_back":
      return t("{name} takes back the cards discarded for “{title}”.", {
        name: name(order.seat),
        title: title(order.contract),
      });
    case "stays":
      return t("“{title}” stays on the table.", { title: title(order.contract) });
    case "contract":
      return moving(title(order.contract), order.from, order.to, name);
    case "swap":
      return t("Lay out “{title}”. “{old}” leaves the game for good.", {
        title: title(order.contract),
        old: title(order.old),
      });
    case "markers":
      return markers(order.count, name(order.seat), due.state.killer(order.seat).arrested);
    case "should_show":
      if (!order.contracts.length) return t("No contract should be left on the table.");
      return t("The table should now show {contracts}, and no other contract.", {
        contracts: listed(order.contracts.map(quoted)),
      });
    case "should_hold": {
      const holdings = {
        markers: tn("{count} marker", "{count} markers", order.markers),
        contracts: listed(order.contracts.map(quoted)) || t("no contract"),
      };
      return t("{name} should hold {markers}, and {contracts}.", {
        name: name(order.seat),
        ...holdings,
      });
    }
  }
}

function moving(title: string, from: Spot, to: Spot, name: Namer): string {
  if (typeof from === "object") {
    const words = { title, name: name(from.seat) };
    if (to === "box") return t("{name} puts “{title}” back in the box.", words);
    if (to === "table") return t("{name} puts “{title}” back on the table.", words);
    return t("{name} gives “{title}” to {other}.", { ...words, other: name(to.seat) });
  }
  if (to === "box") return t("Take “{title}” off the table.", { title });
  if (to === "table") return t("Lay out “{title}”.", { title });
  const words = { title, name: name(to.seat) };
  return from === "box"
    ? t("{name} takes “{title}” out of the box.", words)
    : t("{name} takes the contract “{title}”.", words);
}

function markers(count: number, name: string, arrested: boolean): string {
  if (count < 0) {
    return tn(
      "{name} gives back {count} investigation marker.",
      "{name} gives back {count} investigation markers.",
      -count,
      { name },
    );
  }
  if (count > 1) return t("{name} takes {count} investigation markers.", { name, count });
  return arrested
    ? t("A third marker: {name} is under arrest.", { name })
    : t("{name} takes an investigation marker.", { name });
}
