// The two rows, the hands, whose turn it is, and what can be played.

import type { At } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icons.tsx";
import { t } from "../../ui/language.ts";
import { Opening } from "./opening.tsx";
import { openPiles, PileButton, pileKey, Piles } from "./piles.tsx";
import { type Event, type Magie, ROWS, winners } from "./rules.ts";

type Props = At<Magie, Event>;

export function Board({ place }: Props) {
  const { turn, over } = place.state;
  if (!turn) return over ? null : <Opening place={place} />;
  return (
    <>
      {over && <Hands place={place} />}
      <Table place={place} turn={turn} />
      {!over && <Hands place={place} />}
    </>
  );
}

function Table({ place: { state: game, name }, turn }: Props & { turn: string }) {
  const headline = game.emptyHanded
    ? t("{name} has no cards left!", { name: name(game.emptyHanded) })
    : t("{name} to play", { name: name(turn) });
  const hint = !game.over && remark(game);
  return (
    <section class="magie-table">
      {!game.over && <h2>{headline}</h2>}
      <div>
        <Piles game={game} />
      </div>
      {hint && <p class="hint">{hint}</p>}
    </section>
  );
}

/** What the picture cannot say alone. */
function remark(game: Magie): string | false {
  if (game.emptyHanded) return t("The last card can be challenged too.");
  if (game.restarts) return t("Both rows are at 6: they start again from 1, on the old cards.");
  if (game.rows.white.locked) return t("The white row is locked.");
  if (game.rows.black.locked) return t("The black row is locked.");
  const rows = ROWS.map((colour) => game.rows[colour]);
  const old = rows.some(({ piles, place }) => piles.slice(place).some(Boolean));
  return old && t("Striped piles are old cards. They still count in a challenge.");
}

/** In seat order, and at the end from the smallest hand. */
function Hands({ place }: Props) {
  const game = place.state;
  const seats = [...game.players];
  if (game.over) seats.sort((a, b) => game.hand(a) - game.hand(b));
  return (
    <table class="magie-hands">
      <thead>
        <tr>
          <th scope="col" class="rubric">{t("Player")}</th>
          <th scope="col" class="rubric">{t("Cards in hand")}</th>
        </tr>
      </thead>
      <tbody>{seats.map((seat) => <Hand key={seat} place={place} seat={seat} />)}</tbody>
    </table>
  );
}

function Hand({ place: { state: game, name }, seat }: Props & { seat: string }) {
  const plays = !game.over && !game.emptyHanded && seat === game.turn;
  const won = winners(game).includes(seat);
  return (
    <tr class={won ? "winner" : undefined} aria-current={plays}>
      <th scope="row">
        <span>
          {plays && <Icon name="play" />}
          {won && <Icon name="crown" />}
        </span>
        <span>{name(seat)}</span>
      </th>
      <td>
        <span class="magie-holding">
          <span class="magie-fan" aria-hidden="true">
            {Array.from({ length: game.hand(seat) }, (_, card) => <i key={card} />)}
          </span>
          <b>{game.hand(seat)}</b>
        </span>
      </td>
    </tr>
  );
}

/** The piles open to the next play, and the call that the last one invites. */
export function Actions({ place }: Props) {
  const game = place.state;
  const win = () => place.ask("win");
  if (!game.turn) return <Button icon="crown" onTap={win}>{t("Just name the winner")}</Button>;
  const cheat = (
    <Button
      class="tall"
      icon="eye"
      onTap={game.claim && (() => place.ask("challenge"))}
    >
      {t("Cheat!")}
    </Button>
  );
  if (game.emptyHanded) {
    return (
      <>
        <Button look="primary" class="tall" icon="crown" onTap={win}>{t("Nobody calls")}</Button>
        {cheat}
      </>
    );
  }
  return (
    <div class="magie-moves">
      {openPiles(game).map((pile) => (
        <PileButton
          key={pileKey(pile)}
          pile={pile}
          onTap={() => place.ask("play", { pile: pileKey(pile) })}
        />
      ))}
      {cheat}
    </div>
  );
}

export function Outcome({ place: { state: game } }: Props) {
  if (game.winner) return <p>{t("The first empty hand wins.")}</p>;
  if (winners(game).length > 1) return <p>{t("The smallest hands share the win.")}</p>;
  return <p>{t("The game was stopped, so the smallest hand wins.")}</p>;
}
