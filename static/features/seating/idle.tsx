// Those who have nothing to play, each with one tap to put that right.

import { useContext } from "preact/hooks";
import type { Evening } from "../../core/evening/evening.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening, toNewGame } from "../../core/util/addresses.ts";
import { newId } from "../../core/util/random.ts";
import { GameController } from "../../play/controller.ts";
import { type Place, Screens } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { namer, titleOf } from "../../ui/frame/names.ts";
import { usePhone } from "../../ui/frame/phone.ts";
import { t } from "../../ui/language.ts";
import { complain, toast } from "../../ui/messages.ts";
import { Names } from "../../ui/names.tsx";
import { go } from "../../ui/router.ts";
import { Rows, RowText } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import { inLayer, type Order } from "./plan.ts";
import { rematchOf, type Seating } from "./rematch.ts";
import { type Idle, joining, type Suggestion } from "./survey.ts";

/** Those in a game behind the tables are playing, so they are only offered a table, in a fold. */
export function IdleGuests({ log, idle }: { log: Log; idle: Idle[] }) {
  const [phone, screens, name] = [usePhone(), useContext(Screens), namer(log.evening)];
  const act = (guest: string, suggestion: Suggestion) => {
    const { way, game } = suggestion;
    if (!game) return go<Order>(toEvening(log, "seating"), { games: [] });
    const place = new GameController(phone, log, game, screens[game.rules]);
    if (way === "join") return join(place, guest);
    // A seat comes with its secret, so it goes through the page that says so.
    if (way === "seat") {
      return place.open("seat", { steps: 1, picks: { seat: suggestion.seat, guest } });
    }
    if (way !== "rematch") return go(place.address());
    const players = idle.filter((each) => each.suggestion?.game === game).map((each) => each.guest);
    go<Seating>(toNewGame(log, game.rules), { ...rematchOf(log.evening, game), players });
  };
  const list = (some: Idle[]) => (
    <Names of={some} name={({ guest }) => name(guest)}>
      {(shown) => (
        <Rows>
          {shown.map((each) => {
            const { guest, suggestion } = each;
            return (
              <li key={guest} class="row idle">
                <RowText title={name(guest)} detail={why(log.evening, each)} />
                {suggestion && (
                  <Button
                    look={WAITS.includes(suggestion.way) ? "quiet" : undefined}
                    onTap={() => act(guest, suggestion)}
                  >
                    {advice(suggestion, name)}
                  </Button>
                )}
              </li>
            );
          })}
        </Rows>
      )}
    </Names>
  );
  const waiting = idle.filter(({ behind }) => !behind);
  const hasTables = idle.some(({ last }) => last) ||
    inLayer(log.evening.running(), false).length > 0;
  const free = hasTables ? idle.filter(({ behind }) => behind) : [];
  return (
    <>
      {waiting.length
        ? <Section title={t("At no table")}>{list(waiting)}</Section>
        : <p class="hint">{t("Everyone is playing.")}</p>}
      {free.length > 0 && (
        <details class="folded">
          <summary>{t("Could also join a table: {count}", { count: free.length })}</summary>
          <div class="stack close">{list(free)}</div>
        </details>
      )}
    </>
  );
}

const WAITS = ["round", "next"];

async function join(place: Place, guest: string): Promise<void> {
  const id = newId();
  await place.step({ id, kind: "event", event: joining(place.game, guest) });
  const undo = () =>
    place.now().game.last.entry.id === id
      ? place.now().step({ kind: "undo", target: id })
      : complain(t("The game has gone on since. Correct it in its story."));
  toast(
    t("{name} joins {game}, and plays from the next deal.", {
      name: place.guestName(guest),
      game: titleOf(place.game),
    }),
    {
      undo,
    },
  );
}

function why(evening: Evening, { guest, last, behind }: Idle): string {
  const sat = evening.unshelved().findLast(({ table }) => table.seatOf(guest));
  const game = last ?? (behind ? undefined : sat);
  const past = game &&
    (game.table.state.over
      ? t("Finished: {game}", { game: titleOf(game) })
      : t("Out: {game}", { game: titleOf(game) }));
  const still = behind && t("Still in: {game}", { game: titleOf(behind) });
  return [past, still].filter(Boolean).join(" — ") || t("Has not played yet");
}

function advice(suggestion: Suggestion, name: (guest: string) => string): string {
  if (!suggestion.game) return t("Make a new table");
  const game = titleOf(suggestion.game);
  switch (suggestion.way) {
    case "seat":
      return t("Replace {name}: {game}", {
        name: name(suggestion.game.table.holder(suggestion.seat)),
        game,
      });
    case "rematch":
      return t("Rematch: {game}", { game });
    case "join":
      return t("Join: {game}", { game });
    case "round":
      return t("After this round: {game}", { game });
    case "next":
      return t("Next game: {game}", { game });
  }
}
