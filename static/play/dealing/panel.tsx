// The deal, on the game's own screen: one step to deal, and one to reveal when the round ends.

import { inkMark } from "../../core/evening/views/stamp.ts";
import { Button } from "../../ui/button.tsx";
import { pack, t } from "../../ui/language.ts";
import { areYouSure } from "../../ui/messages.ts";
import { go, moveAfter } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Bullets, Section } from "../../ui/text.tsx";
import type { At, Place } from "../screen.ts";
import { CollapsibleNotice } from "./collapsible_notice.tsx";
import { inkIsVoid, isFresh, lastInked } from "./known.ts";
import { dealBy, pass } from "./pass.tsx";
import { dealerOf, isStranded, seenCount, slipsFit, stamp, unseen } from "./status.ts";

export function DealPanel({ place }: At) {
  if (place.state.over) return null;
  if (!dealerOf(place).EACH_ROUND) return <WholeGame place={place} />;
  if (!place.table.deal) return <Offer place={place} />;
  const roles = place.revealed();
  if (roles) {
    const lines = Object.entries(roles).map(([card, seat]) =>
      t("{role}: {name}", {
        role: pack.cards[place.game.rules][card].title,
        name: place.name(seat),
      })
    );
    return (
      <Section title={t("The roles, revealed")}>
        <Bullets lines={lines} />
        <Status place={place} />
      </Section>
    );
  }
  return (
    <div class="stack close">
      <Status place={place} />
      <div class="buttons">
        {unseen(place).length > 0 && (
          <Button icon="phone" onTap={() => pass(place)}>{t("Pass the phone")}</Button>
        )}
        <Button icon="eye" onTap={() => reveal(place)}>{t("Reveal the roles")}</Button>
      </div>
    </div>
  );
}

function Status({ place }: At) {
  const { sign, words } = stamp(place);
  const { deal } = place.table;
  const check = deal && lastInked(place.game)
    ? t("Sealed roles: mark {mark}", { mark: inkMark(deal.id) })
    : t("Up-to-date pages show this sign");
  return (
    <Rows>
      <Row
        title={`${sign} ${words}`}
        detail={`${seenCount(place)} · ${check}`}
        to={place.address("deal")}
      />
    </Rows>
  );
}

/** One deal serves the whole game. Until it is handed out, say how, unless an alert does. */
function WholeGame({ place }: At) {
  const { game, table: { deal } } = place;
  if (!deal) return null;
  const status = <Status place={place} />;
  if (!isFresh(game) || isStranded(place) || inkIsVoid(game)) return status;
  return (
    <CollapsibleNotice place={place} name="dealt" about={deal.id} brief={status}>
      <JustDealt place={place} />
    </CollapsibleNotice>
  );
}

/** The party has begun, so it never offers to print: those who have no slip get the phone. */
function JustDealt({ place }: At) {
  const scanning = slipsFit(place);
  const queue = unseen(place).filter((guest) =>
    !scanning || !place.evening.guests.printed.has(guest)
  );
  const how = !scanning
    ? seenCount(place)
    : queue.length
    ? t("Guests scan their slip. Pass the phone to those who have none.")
    : t("Each guest scans their slip to see theirs.");
  return (
    <div class="notice just-dealt">
      <Rows>
        <Row title={t("The roles are dealt.")} detail={how} to={place.address("deal")} />
      </Rows>
      <div class="buttons">
        {queue.length > 0 && <Button onTap={() => pass(place, queue)}>{t("Pass the phone")}
        </Button>}
        <Button look="quiet" onTap={() => go(place.address("deal"))}>
          {t("Other ways to deal")}
        </Button>
      </div>
    </div>
  );
}

/** The way that fits, in one tap. A table that played with real cards is left in peace. */
function Offer({ place }: At) {
  const { rounds } = place.screen;
  const last = rounds && place.table.after(rounds.endWith).at(0);
  if (last && !last.previous.deal) return null;
  return (
    <div class="buttons">
      {slipsFit(place)
        ? <Button icon="qr" onTap={() => dealBy(place, "slips")}>{t("Deal to the slips")}</Button>
        : (
          <Button icon="phone" onTap={() => dealBy(place, "phone")}>
            {t("Deal and pass the phone")}
          </Button>
        )}
      <Button look="quiet" onTap={() => go(place.address("deal"))}>
        {t("Other ways to deal")}
      </Button>
    </div>
  );
}

async function reveal(place: Place): Promise<void> {
  const text = t("Do this when the round is over. It cannot be undone, and the story will say so.");
  if (!(await areYouSure(t("Reveal every role?"), text, t("Reveal")))) return;
  if (place.now().table.deal?.id !== place.table.deal?.id) return; // A co-host dealt meanwhile.
  const { rounds } = place.screen;
  await moveAfter(place.note({ kind: "reveal" }), () => rounds && place.now().ask(rounds.endWith));
}
