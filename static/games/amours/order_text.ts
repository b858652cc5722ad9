// The orders for the table, in words.

import type { Change } from "../../play/orders.ts";
import { listed, t, tn } from "../../ui/language.ts";
import { between, type Order, type Owner, type RingMove } from "./orders.ts";
import type { LoverOrder } from "./passes.ts";
import type { Amours, Event } from "./rules.ts";

type Namer = (id: string) => string;

export const orders = { between, word };

export function word(order: Order, change: Change<Amours, Event>, guestName: Namer): string {
  const { held, due, ink } = change;
  const name = (seat: string) => guestName(due.holder(seat));
  // Someone who took over another seat keeps the rings of their old one apart.
  const owner = (seat: string) =>
    due.seatOf(due.holder(seat)) === seat
      ? name(seat)
      : t("{name} (former seat)", { name: name(seat) });
  switch (order.type) {
    case "handover": {
      const names = { gone: guestName(order.gone), name: guestName(order.guest) };
      if (ink) return t("{gone} hands their ink slip and any rings to {name}.", names);
      return due.deal
        ? t("{gone} hands any rings to {name}.", names)
        : t("{gone} hands their cards and tokens to {name}.", names);
    }
    case "new_holder":
      return nowLoves(guestName(order.gone), guestName(order.guest));
    case "singles":
      return singles(order, held.state, owner);
    case "doubles":
      return doubles(order, owner);
    case "should_hold":
      return shouldHold(order.owner, order, owner);
    case "no_other_rings":
      return t("Any other ring belongs in the box.");
    case "love_cards":
      return t("{names} put their Love cards together.", { names: listed(order.couple.map(name)) });
    case "choose_again":
      return t("The newlyweds may each choose a new lover.");
    case "keep_lovers":
      return t("The new spouses keep their own lovers.");
    case "nothing":
      return t("No token or card changes hands.");
    default:
      return lovers(order, name);
  }
}

function singles({ from: [from], to: [to], count }: RingMove, held: Amours, name: Namer): string {
  if (!from) {
    return tn("{name} takes {count} single ring.", "{name} takes {count} single rings.", count, {
      name: name(to),
    });
  }
  if (!to) {
    return tn(
      "{name} puts {count} single ring back in the box.",
      "{name} puts {count} single rings back in the box.",
      count,
      { name: name(from) },
    );
  }
  const names = { giver: name(from), name: name(to) };
  return held.singlesOf(from) === 1 ? t("{giver} gives their ring to {name}.", names) : tn(
    "{giver} gives {count} single ring to {name}.",
    "{giver} gives {count} single rings to {name}.",
    count,
    names,
  );
}

function doubles({ from, to, count }: RingMove, name: Namer): string {
  const [givers, takers] = [from, to].map((owner) => listed(owner.map(name)));
  if (!from.length) {
    if (to.length === 2 && count === 1) {
      return t("{names} take a new double ring.", { names: takers });
    }
    return tn(
      "Give {names} {count} double ring from the box.",
      "Give {names} {count} double rings from the box.",
      count,
      { names: takers },
    );
  }
  if (from.length === 1) return cupidsDoubles(givers, takers, count);
  if (!to.length) {
    return tn(
      "{names} put {count} double ring back in the box.",
      "{names} put {count} double rings back in the box.",
      count,
      { names: givers },
    );
  }
  const heir = to.find((seat) => from.includes(seat));
  if (heir) {
    return tn(
      "{name} keeps {count} double ring from the old couple.",
      "{name} keeps {count} double rings from the old couple.",
      count,
      { name: name(heir) },
    );
  }
  return tn(
    "{names} hand {count} double ring to {name}.",
    "{names} hand {count} double rings to {name}.",
    count,
    { names: givers, name: takers },
  );
}

function cupidsDoubles(name: string, takers: string, count: number): string {
  return takers
    ? tn(
      "{name} hands {count} double ring to {names}.",
      "{name} hands {count} double rings to {names}.",
      count,
      { name, names: takers },
    )
    : tn(
      "{name} puts {count} double ring back in the box.",
      "{name} puts {count} double rings back in the box.",
      count,
      { name },
    );
}

function shouldHold(owner: Owner, has: { singles: number; doubles: number }, name: Namer): string {
  const rings = has.doubles
    ? tn("{count} double ring", "{count} double rings", has.doubles)
    : tn("{count} single ring", "{count} single rings", has.singles);
  return tn("{names} should hold {rings}.", "{names} should share {rings}.", owner.length, {
    names: listed(owner.map(name)),
    rings,
  });
}

function nowLoves(rival: string, name: string): string {
  return t("Tell the table: “Whoever loved {rival} now loves {name}.”", { rival, name });
}

function lovers(order: LoverOrder, name: Namer): string {
  switch (order.type) {
    case "pass": {
      const names = { rival: name(order.seats[0]), name: name(order.seats[1]) };
      if (order.paper === "card") {
        return order.back
          ? t("{name} gives the Betrayal card back to {rival}.", names)
          : t("{rival} gives their Betrayal card to {name}.", names);
      }
      return order.back
        ? t("{name} gives the ink slip back to {rival}.", names)
        : t("{rival} gives their ink slip to {name}.", names);
    }
    case "parting": {
      const names = {
        names: listed(order.seats.map(name)),
        papers: order.paper === "card" ? t("their Betrayal cards") : t("their ink slips"),
      };
      return order.back
        ? t("{names} secretly take {papers} back from their lovers, and swap them again.", names)
        : t(
          "Before they go, {names} swap {papers}, then secretly hand them to their own lovers, who now love each other.",
          names,
        );
    }
    case "announce":
      if (!order.back) return nowLoves(name(order.rival), name(order.newlywed));
      return t("Tell the table: “Whoever loved {rival} loves {rival} again, not {name}.”", {
        rival: name(order.rival),
        name: name(order.newlywed),
      });
    case "look_again":
      return t("Two lovers have changed: ask everyone to look at their role again.");
    case "print_again":
      return t("The ink slips may be out of date: print them again, or pass the phone.");
  }
}
