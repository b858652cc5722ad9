// What is wrong with the deal, for the top of the game's screen.

import { stepsOf } from "../../core/conflicts/changes.ts";
import { endsWithSettlement } from "../../core/conflicts/settling.ts";
import { inkMark } from "../../core/evening/views/stamp.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/language.ts";
import { Notice } from "../../ui/text.tsx";
import type { At } from "../screen.ts";
import { misprinted, MovedNotice } from "../slips/address.tsx";
import { dealAgain } from "./again.ts";
import { CollapsibleNotice } from "./collapsible_notice.tsx";
import { inkIsVoid, liveReveal, lookers, mustLookAgain, undoneDeals } from "./known.ts";
import { pass } from "./pass.tsx";
import { inkSheet, isStranded, playersChanged, unseen } from "./status.ts";

export function DealAlerts({ place }: At) {
  // Said only once an entry is recorded: before, it would give the secret away.
  const blamed = place.table.deal?.contradictedBy;
  return (
    <>
      {blamed && <Contradicted place={place} blamed={blamed} />}
      {!place.state.over && (
        <>
          <Spoilt place={place} />
          <PlayersChanged place={place} />
          <Outdated place={place} />
          <VoidInk place={place} />
          <Stranded place={place} />
          <Moved place={place} />
        </>
      )}
    </>
  );
}

function Redeal({ place }: At) {
  if (place.state.over) return null;
  return <Button look="primary" onTap={() => dealAgain(place)}>{t("Deal again")}</Button>;
}

function Contradicted({ place, blamed }: At & { blamed: string }) {
  const culprit = place.table.history().find(({ move }) => move.id === blamed);
  if (!culprit) return null;
  const text = t(
    "Something recorded does not match the secret roles. The score counts it, but guests’ pages still show the earlier roles.",
  );
  // A correction that is still wrong is news again.
  const about = place.game.notes.findLast(({ kind }) => kind === "contradiction")?.entry.id;
  return (
    <CollapsibleNotice
      place={place}
      name="contradicted"
      about={about ?? blamed}
      brief={t("That does not match the secret roles")}
    >
      <Notice alarm text={text}>
        <Button onTap={() => place.correct(culprit)}>{t("Correct it")}</Button>
        <Redeal place={place} />
      </Notice>
    </CollapsibleNotice>
  );
}

function Spoilt({ place }: At) {
  const about = liveReveal(place.game)?.entry.id;
  if (!about) return null;
  return (
    <CollapsibleNotice place={place} name="spoilt" about={about} brief={t("You know a secret")}>
      <Notice text={t("The game goes on after a reveal, so you know a secret of this deal.")}>
        <Redeal place={place} />
      </Notice>
    </CollapsibleNotice>
  );
}

function PlayersChanged({ place }: At) {
  if (!playersChanged(place)) return null;
  return (
    <CollapsibleNotice
      place={place}
      name="players"
      about={place.head}
      brief={t("The players have changed")}
    >
      <Notice alarm text={t("The players have changed since the deal.")}>
        <Redeal place={place} />
      </Notice>
    </CollapsibleNotice>
  );
}

/** Guests have roles in mind that an undo, a correction or a settlement has taken away. */
function Outdated({ place }: At) {
  const { game, table: { deal }, log } = place;
  const seen = undoneDeals(game).find((deal) => lookers(game, deal));
  if (seen && (!deal || unseen(place).length)) {
    const text = deal
      ? t(
        "Guests saw a deal that is now undone. Have everyone look at their role again, or tap Redo.",
      )
      : t("Guests saw a deal that is now undone. Tell them to forget it, or tap Redo.");
    return (
      <CollapsibleNotice
        place={place}
        name="undone"
        about={place.head}
        brief={t("A deal was undone")}
      >
        <Notice alarm text={text} />
      </CollapsibleNotice>
    );
  }
  if (!mustLookAgain(game, unseen(place), endsWithSettlement(log, game))) return null;
  const cause = stepsOf(log, game).findLast(({ kind }) => kind !== "event" && kind !== "seat");
  return (
    <CollapsibleNotice
      place={place}
      name="outdated"
      about={cause?.id ?? game.id}
      brief={t("Everyone must look again")}
    >
      <Notice alarm text={t("Roles may have changed. Have everyone look at theirs again.")}>
        <Button onTap={() => pass(place)}>{t("Pass the phone")}</Button>
      </Notice>
    </CollapsibleNotice>
  );
}

function VoidInk({ place }: At) {
  const { deal } = place.table;
  if (!deal || !inkIsVoid(place.game)) return null;
  const text = t("The roles have changed. Only sealed roles marked {mark} count now.", {
    mark: inkMark(deal.id),
  });
  return (
    <CollapsibleNotice
      place={place}
      name="ink"
      about={deal.id}
      brief={t("The sealed roles are out of date")}
    >
      <Notice alarm text={text}>
        <Button icon="pen" onTap={inkSheet(place)}>{t("Print sealed roles")}</Button>
      </Notice>
    </CollapsibleNotice>
  );
}

function Stranded({ place }: At) {
  if (!isStranded(place)) return null;
  const text = place.phone.laptop.isPaired
    ? t(
      "This deal has not reached the guests’ phones. Move closer to the laptop, or pass this phone round.",
    )
    : t("This deal has not reached the guests’ phones. Pair this phone again, or pass it round.");
  return (
    <CollapsibleNotice
      place={place}
      name="stranded"
      about={place.table.deal?.id ?? place.game.id}
      brief={t("Guests do not have their roles yet")}
    >
      <Notice text={text}>
        <Button onTap={() => pass(place)}>{t("Pass the phone")}</Button>
      </Notice>
    </CollapsibleNotice>
  );
}

function Moved({ place }: At) {
  const { log, game, phone: { laptop } } = place;
  if (game.seen.size || !misprinted(log, laptop).length) return null;
  return (
    <CollapsibleNotice
      place={place}
      name="moved"
      about={laptop.summary.address}
      brief={t("The slips have an old address")}
    >
      <MovedNotice log={log} />
    </CollapsibleNotice>
  );
}
