// Someone has a role and has not come. Leaving would put their lover out before anyone has played.

import { inkedTable } from "../../core/evening/views/looks.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening, toGame } from "../../core/util/addresses.ts";
import { newId } from "../../core/util/random.ts";
import { company, missingFrom } from "../../play/presence.ts";
import type { At, Place } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { namer } from "../../ui/frame/names.ts";
import { listed, t, tn } from "../../ui/language.ts";
import { toast } from "../../ui/messages.ts";
import { go, moveAfter, path, replace } from "../../ui/router.ts";
import { Row } from "../../ui/rows.tsx";
import { Notice } from "../../ui/text.tsx";
import { fewest, type Order, redealEntries, undoingEntries } from "../seating/index.ts";

export function MissingRow({ log }: { log: Log }) {
  return <Row title={t("Someone has not come")} icon="people" to={toEvening(log, "arrivals")} />;
}

/** For a game that has one deal, and has not begun. */
export function Missing({ place }: At) {
  return (
    <>
      <EmptySeats place={place} />
      <HandOver place={place} />
    </>
  );
}

function EmptySeats({ place }: At) {
  const { evening, table, guestName } = place;
  const absent = missingFrom(evening, table);
  if (!absent.length) return null;
  const text = tn("{names} has not come.", "{names} have not come.", absent.length, {
    names: listed(absent.map(guestName)),
  });
  const replaceFirst = () => place.open("seat", { picks: { seat: table.seatOf(absent[0]) } });
  return (
    <Notice text={text} alarm>
      <Button onTap={replaceFirst}>{t("Replace {name}", { name: guestName(absent[0]) })}</Button>
      <Button onTap={() => redeal(place)}>{t("New deal for those who came")}</Button>
    </Notice>
  );
}

/** The other tables keep their sealed roles, unless too few are left to play at this one. */
async function redeal(place: Place): Promise<void> {
  const { evening, game, log, table, phone: { store } } = place.now();
  if (game.shelved) return; // A second tap.
  const phase = game.phase === "prepared" ? "prepared" : "open";
  if (company(evening, table).length < fewest(game.rules)) {
    const options = { [game.rules]: game.start.options ?? {} };
    return go<Order>(toEvening(log, "seating"), { games: [game.rules], options, phase });
  }
  const [id, from] = [newId(), path()];
  const entries = redealEntries(evening, game, id);
  await moveAfter(store.record(log, ...entries), () => replace(toGame(log, { id })));
  const undo = () =>
    moveAfter(store.record(log, ...undoingEntries(log.evening, entries)), () => replace(from));
  toast(t("This table’s earlier roles no longer count."), { undo });
}

/** It names the paper by what is written outside it, and says the same whatever is inside. */
function HandOver({ place: { evening, game, table } }: At) {
  const [inked, name] = [inkedTable(game), namer(evening)];
  if (!inked || inked.deal?.id !== table.deal?.id) return null;
  const seats = table.state.players.filter((seat) => inked.holder(seat) !== table.holder(seat));
  return (
    <>
      {seats.map((seat) => (
        <Notice
          key={seat}
          text={t(
            "{guest} takes the sealed role marked “{gone}”: hand it over unopened. Tell everyone that wherever theirs says {gone}, it now means {guest}.",
            { guest: name(table.holder(seat)), gone: name(inked.holder(seat)) },
          )}
        />
      ))}
    </>
  );
}
