// The orders for the table, in words.

import { type Change, wordHandover } from "../../play/orders.ts";
import { listed, t, tn } from "../../ui/language.ts";
import { afterEvent, holdings, isAboutRings, type Order, type Owner } from "./orders.ts";
import type { LoverOrder } from "./passes.ts";
import type { Amours, Event } from "./rules.ts";

type Namer = (id: string) => string;

export const orders = { afterEvent, holdings, isAboutRings, word };

function word(order: Order, { now }: Change<Amours, Event>, guestName: Namer): string {
  const name = (seat: string) => guestName(now.holder(seat));
  // Someone who took over another seat keeps the rings of their old one apart.
  const owner = (seat: string) =>
    now.seatOf(now.holder(seat)) === seat
      ? name(seat)
      : t("{name} (former seat)", { name: name(seat) });
  switch (order.type) {
    case "handover":
      return wordHandover(order, guestName);
    case "new_holder":
      return nowLoves(guestName(order.gone), guestName(order.guest));
    case "take_singles":
      return tn(
        "{name} takes {count} single ring.",
        "{name} takes {count} single rings.",
        order.count,
        { name: owner(order.seat) },
      );
    case "move_doubles":
      return doubles(order.from, order.to, order.count, owner);
    case "singles":
    case "doubles": {
      const rings = order.type === "doubles"
        ? tn("{count} double ring", "{count} double rings", order.count)
        : tn("{count} single ring", "{count} single rings", order.count);
      const names = order.owner.map(owner);
      return tn("{names} should hold {rings}.", "{names} should share {rings}.", names.length, {
        names: listed(names),
        rings,
      });
    }
    case "no_rings": {
      const names = listed(order.seats.map(owner));
      return order.other
        ? t("{names} should hold no other ring.", { names })
        : t("{names} should hold no ring.", { names });
    }
    case "love_cards":
      return t("{names} put their Love cards together.", { names: listed(order.couple.map(name)) });
    case "love_pairs":
      return t("These Love cards should lie together: {couples}.", {
        couples: order.couples.map((couple) => couple.map(name).join("\u00a0& ")).join(", "),
      });
    case "choose_again":
      return t("The newlyweds may each choose a new lover.");
    case "keep_lovers":
      return t("The new spouses keep their own lovers.");
    case "nothing":
      return t("No token or card changes hands.");
    default:
      return lovers(order, Boolean(now.deal), name, guestName);
  }
}

function doubles(from: Owner, to: Owner, count: number, name: Namer): string {
  const [givers, takers] = [from, to].map((owner) => listed(owner.map(name)));
  if (!from.length) return t("{names} take a new double ring.", { names: takers });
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

function nowLoves(rival: string, name: string): string {
  return t("Tell the table: “Whoever loved {rival} now loves {name}.”", { rival, name });
}

/** The papers are ink slips if `inked`, and else Betrayal cards. */
function lovers(order: LoverOrder, inked: boolean, name: Namer, guestName: Namer): string {
  switch (order.type) {
    case "pass": {
      const names = { rival: name(order.seats[0]), name: name(order.seats[1]) };
      return inked
        ? t("{rival} gives their sealed role to {name}.", names)
        : t("{rival} gives their Betrayal card to {name}.", names);
    }
    case "parting": {
      const papers = inked ? t("their sealed roles") : t("their Betrayal cards");
      return t(
        "Before they go, {names} swap {papers}, then secretly hand them to their own lovers, who now love each other.",
        { names: listed(order.seats.map(name)), papers },
      );
    }
    case "announce":
      return nowLoves(name(order.rival), name(order.newlywed));
    case "paper":
      return t("{name} should hold {paper}, and stands in for {first} as a lover.", {
        name: name(order.seat),
        first: guestName(order.first),
        paper: paperOf(guestName(order.first), inked),
      });
    case "own_papers": {
      const paper = inked
        ? t("their own sealed role")
        : t("the Betrayal card that they were dealt");
      return tn(
        "{names} should hold {paper}. Nobody stands in for them as a lover.",
        "{names} should each hold {paper}. Nobody stands in for them as lovers.",
        order.seats.length,
        { names: listed(order.seats.map(name)), paper },
      );
    }
    case "parted": {
      const [one, other] = order.firsts.map(guestName);
      return t(
        "Then, in secret, whoever loves {one} on paper takes {others} instead, and whoever loves {other} takes {ones}.",
        { one, other, ones: paperOf(one, inked), others: paperOf(other, inked) },
      );
    }
    case "look_again":
      return t("Two lovers have changed: ask everyone to look at their role again.");
    case "print_again":
      return t("The sealed roles may be out of date: print them again, or pass the phone.");
  }
}

function paperOf(name: string, inked: boolean): string {
  return inked
    ? t("the sealed role printed for {name}", { name })
    : t("the Betrayal card that {name} was dealt", { name });
}
