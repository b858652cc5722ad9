// A row a killer, in seat order until the end, and how near that end is.

import type { At, Place } from "../../play/screen.ts";
import { Icon } from "../../ui/icons.tsx";
import { listed, t, tn } from "../../ui/language.ts";
import { ARREST, type Contrats, type Event } from "./rules.ts";
import { dollars, titleOf } from "./words.ts";

type Props = At<Contrats, Event>;

export function Accounts({ place }: Props) {
  const game = place.state;
  const seats = game.over ? ranked(game) : game.players;
  return (
    <div class="stack close">
      <table class="contrats-table contrats-accounts">
        <thead>
          <tr>
            <th scope="col">{t("Hired killer")}</th>
            <th scope="col">{t("Hits")}</th>
            <th scope="col">{t("Inquiry")}</th>
            <th scope="col">{t("Money")}</th>
          </tr>
        </thead>
        <tbody>{seats.map((seat) => <Account key={seat} place={place} seat={seat} />)}</tbody>
      </table>
      {!game.over && <p class="hint">{countdown(place)}</p>}
    </div>
  );
}

function Account({ place, seat }: Props & { seat: string }) {
  const [game, name] = [place.state, place.name(seat)];
  const { held, hits, markers, money, arrested } = game.killer(seat);
  const mark = arrested ? "lock" : place.table.result().winners.includes(seat) && "crown";
  const titles = held.map((contract) => titleOf(contract, game.cards));
  return (
    <tr class={arrested ? "arrested" : undefined}>
      <th scope="row">
        {mark && (
          <span>
            <Icon name={mark} />
          </span>
        )}
        <span class={name.length > 26 ? "long" : undefined}>{name}</span>{" "}
        {arrested && <small class="contrats-arrest">{t("Under arrest")}</small>}{" "}
        {held.length > 0 && <small class="contrats-held">{titles.join(" · ")}</small>}
      </th>
      <td>{`${hits}/${game.hitsToEnd}`}</td>
      <td>
        <Pips count={markers} />
      </td>
      <td class="contrats-money">{dollars(money)}</td>
    </tr>
  );
}

/** Filled for a marker, hollow for the room left. */
function Pips({ count }: { count: number }) {
  const pips = Array.from({ length: ARREST }, (_, index) => index < count);
  const label = tn("{count} marker", "{count} markers", count);
  return (
    <span class="contrats-pips" role="img" aria-label={label}>
      {pips.map((taken, index) => <i key={index} class={taken ? "taken" : undefined} />)}
    </span>
  );
}

function ranked(game: Contrats): string[] {
  return [...game.players].sort((first, second) => {
    const [a, b] = [game.killer(first), game.killer(second)];
    return Number(a.arrested) - Number(b.arrested) || b.money - a.money || a.markers - b.markers;
  });
}

function countdown({ state: game, name }: Place<Contrats, Event>): string {
  const most = Math.max(...game.free.map((seat) => game.killer(seat).hits));
  const count = game.hitsToEnd - most;
  if (count > game.table.length) return t("The game ends when no contract is left.");
  if (!most) return t("The game ends when someone has {count} hits.", { count });
  const leaders = game.free.filter((seat) => game.killer(seat).hits === most);
  return tn("{count} hit from the end: {names}.", "{count} hits from the end: {names}.", count, {
    names: listed(leaders.map(name)),
  });
}
