// Games that are dealt ahead: their tables, their sealed roles, and opening them on the night.

import { useContext, useLayoutEffect } from "preact/hooks";
import type { Game } from "../../core/evening/game.ts";
import { inkMark } from "../../core/evening/views/stamp.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening, toGame } from "../../core/util/addresses.ts";
import { GameController } from "../../play/controller.ts";
import { isInked } from "../../play/dealing/known.ts";
import { SealedRolesRow } from "../../play/dealing/ways.tsx";
import { playing } from "../../play/presence.ts";
import { type At, type Place, Screens } from "../../play/screen.ts";
import { isSetUp } from "../../play/timing.ts";
import { Button } from "../../ui/button.tsx";
import { printed } from "../../ui/frame/laptop.tsx";
import { byTable, titleOf } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { listed, pack, t, tn } from "../../ui/language.ts";
import { toast } from "../../ui/messages.ts";
import { alphabetical } from "../../ui/name_search.ts";
import { back, go, path, replace } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import { isBehind, type Order } from "../seating/index.ts";
import { Missing, MissingRow } from "./missing.tsx";
import { isDue, OpenButton } from "./opening.tsx";

/** With no secret, no sheet is noted, and none is needed. */
const isPrinted = (game: Game) => !game.table.deal || isInked(game, game.table.deal.id);

export function SealedRow({ log }: { log: Log }) {
  const games = log.evening.prepared();
  const count = games.flatMap(({ table }) => playing(table)).length;
  return (
    <Row
      title={t("Sealed roles")}
      detail={games.length
        ? tn("Prepared for {count} player", "Prepared for {count} players", count)
        : t("Deal in advance, to play with no network")}
      icon="lock"
      to={toEvening(log, "sealed")}
    />
  );
}

/** A prepared game has only the pages that set it up or change a seat, so none shows a role. */
export function isHeldBack({ game, screen }: Place, page: string): boolean {
  const setsUp = !isSetUp(game) && (page === "form" || Object.hasOwn(screen.pages ?? {}, page));
  return game.phase === "prepared" && page !== "seat" && !setsUp;
}

/** In place of any other. Once it is dealt, it gives way to the page of all the tables. */
export function PreparedPage({ place }: At) {
  const { game, log, screen: { Board, Actions } } = place;
  const close = () => replace(toEvening(log, "sealed"));
  // A form that has just dealt closes by itself.
  useLayoutEffect(() => void (isSetUp(game) && path() === place.address() && close()));
  if (isSetUp(game)) return <SealedPage log={log} />;
  return (
    <Page
      title={titleOf(game)}
      back={close}
      alerts={place.screen.alerts?.(place)}
      actions={<Actions place={place} />}
    >
      <Board place={place} />
    </Page>
  );
}

export function SealedPage({ log }: { log: Log }) {
  const [phone, screens, { evening }] = [usePhone(), useContext(Screens), log];
  const placeOf = (game: Game) => new GameController(phone, log, game, screens[game.rules]);
  const [prepared, running] = [byTable(evening.prepared()), byTable(evening.running())];
  return (
    <Page
      title={t("Sealed roles")}
      back={() => back(toEvening(log))}
      actions={<Actions log={log} />}
      resumable
    >
      {prepared.length
        ? <Tables log={log} places={prepared.map(placeOf)} />
        : <Offer places={running.filter(({ rules }) => isBehind(rules)).map(placeOf)} />}
    </Page>
  );
}

const gamesAhead = () => Object.keys(pack.games).filter(isBehind);

/** `places` are open already, and print their own. */
function Offer({ places }: { places: Place[] }) {
  return (
    <>
      <p class="lead">
        {t("Deal {games} days ahead, and print each guest’s role folded inside a paper.", {
          games: listed(gamesAhead().map((rules) => pack.games[rules].title)),
        })}
      </p>
      <p class="hint">{t("No screen shows the game until you open it, on the night.")}</p>
      {places.filter(({ game }) => isSetUp(game)).map((place) => (
        <Section key={place.game.id} title={titleOf(place.game)}>
          <Rows>
            <SealedRolesRow place={place} />
          </Rows>
        </Section>
      ))}
    </>
  );
}

function formTables(log: Log): void {
  if (!log.evening.listed().length) return go(toEvening(log, "guests"));
  go<Order>(toEvening(log, "seating"), { games: gamesAhead(), phase: "prepared" });
}

function Tables({ log, places }: { log: Log; places: Place[] }) {
  const { store } = usePhone();
  const shelve = (shelved: boolean) =>
    store.record(
      log,
      ...places.map(({ game }) => ({ kind: "shelve" as const, game: game.id, shelved })),
    );
  const remove = async () => {
    await shelve(true);
    toast(t("The prepared game is removed."), { undo: () => shelve(false) });
  };
  return (
    <>
      <p class="hint">{t("No screen shows the game until you open it, on the night.")}</p>
      {places.map((place) => <Table key={place.game.id} place={place} />)}
      <Rows>
        <MissingRow log={log} />
        <Row title={t("Form the tables again")} icon="swap" onTap={() => formTables(log)} />
        <Row title={t("Remove the prepared game")} icon="bin" onTap={remove} />
      </Rows>
    </>
  );
}

function Table({ place }: At) {
  const { game, table, guestName } = place;
  const names = alphabetical(playing(table), guestName).map(guestName);
  return (
    <Section title={titleOf(game)}>
      <p>
        <b>{statusOf(game)}</b> · {listed(names)}
      </p>
      <Missing place={place} />
    </Section>
  );
}

function statusOf(game: Game): string {
  const { deal } = game.table;
  if (!isSetUp(game)) return t("Not dealt yet");
  if (!deal) return t("Roles dealt.");
  return isPrinted(game)
    ? t("Sealed roles marked {mark}", { mark: inkMark(deal.id) })
    : t("Dealt, and still to print");
}

/** Deal each table, print them all, then open them. */
function Actions({ log }: { log: Log }) {
  const { laptop, store } = usePhone();
  const games = byTable(log.evening.prepared());
  if (!games.length) {
    return <Button look="primary" onTap={() => formTables(log)}>{t("Deal in advance")}</Button>;
  }
  const next = games.find((game) => !isSetUp(game));
  if (next) {
    return (
      <Button look="primary" icon="cards" onTap={() => replace(toGame(log, next))}>
        {next.tableName ? t("Deal {table}", { table: next.tableName }) : t("Deal the roles")}
      </Button>
    );
  }
  const due = games.filter((game) => !isPrinted(game));
  const opens = !due.length && isDue(log.evening, store.now());
  // After one table's new deal, the others keep their paper.
  const only = due.length < games.length ? due.flatMap(({ table }) => playing(table)) : [];
  const print = printed(laptop, `${log.id}/ink`, only.map((guest) => `guest=${guest}`));
  return (
    <>
      <Button look={opens ? undefined : "primary"} onTap={print}>
        {t("Print sealed roles")}
      </Button>
      <OpenButton log={log} look={opens ? "primary" : undefined} />
    </>
  );
}
