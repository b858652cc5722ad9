// Who plays a new game, and with which options.

import { useContext } from "preact/hooks";
import type { Draft } from "../../core/evening/kinds.ts";
import type { Guest } from "../../core/evening/guests.ts";
import { Fields, type Json } from "../../core/rules/fields.ts";
import { GAMES } from "../../core/rules/registry.ts";
import type { Log } from "../../core/store/log.ts";
import { toApp, toEvening, toFirstGame, toGame } from "../../core/util/addresses.ts";
import { toggled } from "../../core/util/lists.ts";
import { newId } from "../../core/util/random.ts";
import {
  apartWarning,
  childWarning,
  engaged,
  isTooYoung,
  twoTablesWarning,
} from "../../play/elsewhere.ts";
import { Screens } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { Chip, Chips } from "../../ui/chips.tsx";
import { namer, titleOf } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { pack, t, tn } from "../../ui/language.ts";
import { Names } from "../../ui/names.tsx";
import { back, cameFrom, draft, go, moveAfter, path, replace, revise } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import { GuideButton } from "../learn/index.ts";
import { following, gameEntries, type Order, type Seating, sizeFault } from "../seating/index.ts";
import { checkedTable, usualName } from "./naming.tsx";
import { isHostUnknown, WhichGuest } from "./which_guest.tsx";

export function PlayersPage({ log, rules }: { log: Log; rules: string }) {
  const phone = usePhone();
  const { store } = phone;
  const { seated, pairing, Options } = useContext(Screens)[rules];
  const [{ evening }, name] = [log, namer(log.evening)];
  const [low, high] = GAMES[rules].PLAYERS;
  const offered = (guests: Guest[]) =>
    guests.flatMap(({ id }) => (log.busy.includes(id) ? [] : id));
  const present = offered(evening.present());
  const absent = offered(evening.listed()).filter((id) => !present.includes(id));
  const everyone = [...present, ...absent];
  const busy = engaged(evening, pack.games[rules].behind);
  const suited = present.filter((id) => !isTooYoung(evening, id, rules));
  const idle = suited.filter((id) => !busy.has(id));
  // With too few idle, the party is moving on from a game that nobody has ended.
  const usual = idle.length >= low ? idle : suited;
  const {
    players: wanted = usual.length <= high ? usual : [],
    options = {},
    known,
    rematch,
    table: typed,
  } = draft<Seating>();
  const table = typed ?? usualName(evening, rules, evening.games.get(rematch ?? ""));
  const ticked = wanted.filter((id) => everyone.includes(id));
  const added = suited.filter((id) => known && !known.includes(id) && !ticked.includes(id));
  const players = ticked.length + added.length <= high ? [...ticked, ...added] : ticked;
  const count = players.length;
  const fault = sizeFault(rules, count);
  const warning = [
    childWarning(evening, players, rules),
    twoTablesWarning(evening, players, rules),
    // A game that pairs people off keeps them apart itself.
    !pairing && apartWarning(evening, players),
  ].filter(Boolean).join(" ");
  const detail = (id: string) => {
    const game = busy.get(id);
    if (seated && players.includes(id)) return t("Seat {n}", { n: players.indexOf(id) + 1 });
    if (absent.includes(id)) return t("Absent");
    if (isTooYoung(evening, id, rules)) return t("Child");
    return game ? game.tableName || titleOf(game) : false;
  };

  const seat = (players: string[]) => revise<Seating>({ players, known: null });
  const addGuests = () => {
    revise<Seating>({ players, known: present });
    go(toEvening(log, "guests"), { seating: path() });
  };
  const change = (changes: Json) => revise<Seating>({ options: { ...options, ...changes } });
  const start = async () => {
    const { id = newId() } = draft<Seating>();
    revise<Seating>({ id }); // Kept, so that a second tap starts no second game.
    if (log.evening.games.has(id)) return replace(toGame(log, { id }));
    const checked = typed === undefined ? table : checkedTable(log.evening, typed);
    if (checked === null) return;
    const saving = store.record(
      log,
      ...players.filter((guest) => absent.includes(guest))
        .map((guest): Draft => ({ kind: "status", guest, status: "present" })),
      ...gameEntries({
        id,
        rules,
        players,
        options,
        table: checked,
        rematch: following(log.evening, rematch),
      }),
    );
    await moveAfter(saving, () => replace(toGame(log, { id })));
  };
  // Play, on the first screen, chose this evening for the host.
  const isGuessed = cameFrom() === toApp() && !rematch && phone.laptop.isHost;
  const page = {
    title: pack.games[rules].title,
    back: () => (cameFrom() === toApp() ? back(toApp()) : replace(toEvening(log, "new"))),
    corner: <GuideButton rules={rules} players={count} />,
  };
  const otherEvening = isGuessed && (
    <Rows>
      <Row
        title={t("Start another evening")}
        detail={t("Otherwise this game is part of “{name}”.", { name: evening.name })}
        icon="plus"
        onTap={() => replace(toFirstGame(rules))}
      />
    </Rows>
  );
  if (!rematch && isHostUnknown(phone, log, rules)) {
    return (
      <Page {...page}>
        {otherEvening}
        <WhichGuest log={log} addGuests={addGuests} />
      </Page>
    );
  }
  return (
    <Page
      {...page}
      actions={
        <>
          <p class="verdict warning" aria-live="polite">{warning}</p>
          <p class="verdict" aria-live="polite">
            {fault || tn("{count} player", "{count} players", count)}
          </p>
          <Button look="primary" onTap={!fault && start}>
            {t("Continue")}
          </Button>
        </>
      }
      busy
    >
      <Section title={t("Who plays?")}>
        {seated && <p class="hint">{t("Tap the players in the order in which they sit.")}</p>}
        <Names of={everyone} name={name}>
          {(shown) => (
            <Chips>
              {shown.map((id) => (
                <Chip
                  key={id}
                  label={name(id)}
                  detail={detail(id)}
                  pressed={players.includes(id)}
                  onTap={() => seat(toggled(players, id))}
                />
              ))}
            </Chips>
          )}
        </Names>
        <div class="buttons">
          <Button look="quiet" onTap={() => seat(count ? [] : suited)}>
            {count ? t("Nobody") : t("Everyone")}
          </Button>
          {!log.isPart && <Button look="quiet" onTap={addGuests}>{t("Add guests")}</Button>}
          {idle.length > high && idle.length >= 2 * low && !rematch && (
            <Button
              look="quiet"
              onTap={() => replace<Order>(toEvening(log, "seating"), { games: [rules] })}
            >
              {t("Several tables")}
            </Button>
          )}
        </div>
      </Section>
      {(table || typed !== undefined) && !log.isPart && (
        <label class="field">
          <span>{t("Name of the table")}</span>
          <input
            autocomplete="off"
            value={table}
            onInput={(event) => revise<Seating>({ table: event.currentTarget.value })}
          />
        </label>
      )}
      {Options && (
        <Section title={t("Options")}>
          <Options chosen={new Fields(options)} change={change} />
        </Section>
      )}
      {otherEvening}
    </Page>
  );
}
