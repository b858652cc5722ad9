// What is wrong with the deal, for the top of the game's screen.

import { stepsOf } from "../../core/conflicts/changes.ts";
import { endsWithSettlement } from "../../core/conflicts/settling.ts";
import { isStep } from "../../core/evening/steps.ts";
import { inkMark } from "../../core/evening/views/stamp.ts";
import { Button } from "../../ui/button.tsx";
import type { Alert } from "../../ui/frame/alert_queue.ts";
import { t } from "../../ui/language.ts";
import { addMissed } from "../missed.tsx";
import type { At, Place } from "../screen.ts";
import { movedAlerts } from "../slips/address.tsx";
import { turnOf } from "../telling.ts";
import { dealAgain } from "./again.ts";
import { inkIsVoid, isFresh, liveReveal, lookers, mustLookAgain, undoneDeals } from "./known.ts";
import { pass } from "./pass.tsx";
import { dealerOf, inkSheet, isBeingChecked, playersChanged, unseen } from "./status.ts";
import { wayOf } from "./way.ts";

const WHILE_PLAYING = [outOfRange, undone, voidInk, outdated, changedPlayers, spoilt, justDealt];

export function dealAlerts(place: Place): Alert[] {
  const { state, game, phone, log } = place;
  const checks = state.over ? [contradicted] : [contradicted, ...WHILE_PLAYING];
  const needsSlips = !state.over && !game.seen.size && (wayOf(place) ?? "phones") === "phones";
  const moved = needsSlips ? movedAlerts(phone, log) : [];
  return [...checks.flatMap((check) => check(place) ?? []), ...moved];
}

function Redeal({ place }: At) {
  return <Button look="primary" onTap={() => dealAgain(place)}>{t("Deal again")}</Button>;
}

function Pass({ place }: At) {
  if (isBeingChecked(place.table) || !unseen(place).length) return null;
  return <Button icon="phone" onTap={() => pass(place)}>{t("Pass the phone")}</Button>;
}

function Print({ place }: At) {
  return <Button icon="pen" onTap={inkSheet(place)}>{t("Print sealed roles")}</Button>;
}

/** Guests' pages are connected, so only this phone knows that they are old. */
function outOfRange(place: Place): Alert | undefined {
  const { phone: { laptop }, log, game } = place;
  if (wayOf(place) !== "phones" || laptop.link === "online") return;
  if (!log.waiting().some(({ entry }) => isStep(entry) && entry.game === game.id)) return;
  return {
    id: `range ${game.id}`,
    text: t("Guests’ pages are out of date."),
    detail: laptop.isPaired
      ? t("Move closer to the laptop, or pass this phone round.")
      : t("Pair this phone again, or pass it round."),
    alarm: true,
    first: true,
    actions: <Pass place={place} />,
  };
}

/** Said only once an event is recorded: before, it would give the secret away. */
function contradicted(place: Place): Alert | undefined {
  const blamed = place.table.deal?.contradictedBy;
  const culprit = blamed && place.table.history().find(({ move }) => move.id === blamed);
  if (!culprit || !culprit.event) return;
  const { event } = culprit;
  const { text, detail } =
    place.screen.forms[event.type]?.contradiction?.(event, turnOf(culprit, place.guestName)) ??
      { text: t("Something recorded does not match the secret roles.") };
  const meanwhile = place.state.over
    ? t("The score counts it.")
    : t("The score counts it, but the roles wait until this is settled.");
  // A correction that is still wrong is news again.
  const about = place.game.notes.findLast(({ kind }) => kind === "contradiction")?.entry.id;
  return {
    id: `contradicted ${about ?? blamed}`,
    text,
    detail: [detail, meanwhile].filter(Boolean).join(" "),
    alarm: true,
    actions: (
      <>
        <Button look="primary" onTap={() => addMissed(place, culprit)}>
          {t("Something happened before")}
        </Button>
        <Button onTap={() => place.correct(culprit)}>{t("A name is wrong")}</Button>
        {!place.state.over && <Button onTap={() => dealAgain(place)}>{t("Deal again")}</Button>}
      </>
    ),
  };
}

function spoilt(place: Place): Alert | undefined {
  const reveal = liveReveal(place.game);
  return reveal && {
    id: `spoilt ${reveal.entry.id}`,
    text: t("You know a secret."),
    detail: t("The game goes on after a reveal. Only a new deal would change the roles."),
    actions: <Redeal place={place} />,
  };
}

function changedPlayers(place: Place): Alert | undefined {
  if (!playersChanged(place)) return;
  return {
    id: `players ${place.head}`,
    text: t("The players have changed since the deal."),
    alarm: true,
    actions: <Redeal place={place} />,
  };
}

/** A deal that guests have in mind, or whose undoing leaves the whole game without roles. */
function undone(place: Place): Alert | undefined {
  const { game, table: { deal } } = place;
  const { EACH_ROUND, size } = dealerOf(place);
  const isSeen = undoneDeals(game).some((deal) => lookers(game, deal));
  const isBare = !deal && !EACH_ROUND && size(place.state) > 0 && undoneDeals(game).length > 0;
  if (!isBare && !(isSeen && (!deal || unseen(place).length))) return;
  return {
    id: `undone ${place.head}`,
    text: isSeen ? t("Guests saw roles that are now undone.") : t("The deal was undone."),
    detail: deal
      ? t("Have everyone look at their role again, or tap Redo.")
      : isSeen
      ? t("Tell them to forget those roles, or tap Redo.")
      : t("Nobody has a role. Deal again, or tap Redo."),
    alarm: true,
    actions: deal ? <Pass place={place} /> : isBare && <Redeal place={place} />,
  };
}

/** Guests have roles in mind that an undo, a correction or a settlement has taken away. */
function outdated(place: Place): Alert | undefined {
  const { game, log } = place;
  if (undone(place) || !mustLookAgain(game, unseen(place), endsWithSettlement(log, game))) return;
  const cause = stepsOf(log, game).findLast(({ kind }) => kind !== "event" && kind !== "seat");
  return {
    id: `outdated ${cause?.id ?? game.id}`,
    text: t("Have everyone look at their role again."),
    detail: t("Roles may have changed."),
    alarm: true,
    actions: <Pass place={place} />,
  };
}

function voidInk(place: Place): Alert | undefined {
  const { deal } = place.table;
  if (!deal || !inkIsVoid(place.game)) return;
  return {
    id: `ink ${deal.id}`,
    text: t("Only sealed roles marked {mark} count now.", { mark: inkMark(deal.id) }),
    detail: t("The roles have changed since they were printed."),
    alarm: true,
    actions: <Print place={place} />,
  };
}

/** Before play begins, and at each round, the screen itself has everyone look. */
function justDealt(place: Place): Alert | undefined {
  const { game, table } = place;
  if (game.phase !== "begun" || dealerOf(place).EACH_ROUND) return;
  if (!isFresh(game) || inkIsVoid(game)) return;
  return {
    id: `dealt ${table.deal?.id}`,
    text: t("The roles are dealt. Have everyone look at theirs."),
    alarm: true,
    actions: wayOf(place) === "paper" ? <Print place={place} /> : <Pass place={place} />,
  };
}
