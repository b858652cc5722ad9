// The orders for the table, in words.

import { type Change, wordHandover } from "../../play/orders.ts";
import { listed, t, tn } from "../../ui/language.ts";
import { afterEvent, holdings, type Order } from "./orders.ts";
import type { Contract, Contrats, Event } from "./rules.ts";
import { discarding } from "./story.ts";
import { equipmentOf, titleOf } from "./words.ts";

export const orders = { afterEvent, holdings, word };

function word(order: Order, change: Change<Contrats, Event>, guestName: (id: string) => string) {
  const { now, earlier } = change;
  const title = (contract: Contract) => {
    const knows = [now, ...earlier].find(({ state }) =>
      state.cards.some(({ id }) => id === contract.id)
    );
    return titleOf(contract, knows?.state.cards ?? []);
  };
  const quoted = (contracts: readonly Contract[]) =>
    listed(contracts.map((contract) => t("“{title}”", { title: title(contract) })));
  const words = {
    name: "seat" in order ? guestName(now.holder(order.seat)) : "",
    title: "contract" in order ? title(order.contract) : "",
  };
  switch (order.type) {
    case "handover":
      return wordHandover(order, guestName);
    case "deal":
      return t("Deal everyone two operation cards, two cover cards and one special card.");
    case "discard":
      return discarding(order.outcome, words.name);
    case "equipment":
      return t("Discard the equipment too: {equipment}.", {
        equipment: equipmentOf(order.contract),
      });
    case "discarded":
      if (order.outcome === "missed") {
        return t("For “{title}”, {name} should have discarded only the operation line.", words);
      }
      return order.outcome === "done" && order.contract.needs.length
        ? t("For “{title}”, {name} should have discarded both lines and the equipment.", words)
        : t("For “{title}”, {name} should have discarded both lines, and nothing else.", words);
    case "not_discarded":
      return t("{name} should still have the cards played for “{title}”.", words);
    case "stays":
      return t("“{title}” stays on the table.", words);
    case "take":
      return t("{name} takes the contract “{title}”.", words);
    case "give_up":
      return t("{name} puts “{title}” back in the box.", words);
    case "swap":
      return t("Lay out “{title}”. “{old}” leaves the game for good.", {
        ...words,
        old: title(order.old),
      });
    case "marker":
      return now.state.killer(order.seat).arrested
        ? t("A third marker: {name} is under arrest.", words)
        : t("{name} takes an investigation marker.", words);
    case "should_show":
      if (!order.contracts.length) return t("No contract should be left on the table.");
      return t("The table should now show {contracts}, and no other contract.", {
        contracts: quoted(order.contracts),
      });
    case "should_hold": {
      const markers = tn("{count} marker", "{count} markers", order.markers);
      const contracts = quoted(order.contracts) || t("no contract");
      return t("{name} should hold {markers}, and {contracts}.", { ...words, markers, contracts });
    }
  }
}
