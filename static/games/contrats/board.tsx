// The killers' accounts and the contracts still open, and at the end why the winners won.

import type { At, Place } from "../../play/screen.ts";
import { t, tn } from "../../ui/language.ts";
import { Section } from "../../ui/text.tsx";
import { Accounts } from "./accounts.tsx";
import { Spread } from "./cards.tsx";
import type { Contrats, Event } from "./rules.ts";
import { WaysToStart } from "./start.tsx";
import { dollars } from "./words.ts";

type Props = At<Contrats, Event>;

export function Board({ place }: Props) {
  const { cards, table, over } = place.state;
  if (!cards.length) return <WaysToStart place={place} />;
  const title = tn("{count} contract on the table", "{count} contracts on the table", table.length);
  return (
    <>
      <Accounts place={place} />
      {!over && (
        <Section title={title}>
          <Spread
            contracts={table}
            among={cards}
            onChoose={({ id }) => place.ask("hit", { contract: id })}
          />
        </Section>
      )}
    </>
  );
}

export function Outcome({ place }: Props) {
  const game = place.state;
  const { winners } = place.table.result();
  const { money } = game.killer(winners[0]);
  const tied = game.free.filter((seat) => game.killer(seat).money === money);
  const richerInJail = game.players.some((seat) => game.killer(seat).money > money);
  const reasons = [
    ending(place),
    game.free.length > 1 && t("The most money wins: {money}.", { money: dollars(money) }),
    tied.length > winners.length && t("The tie goes to the fewest markers."),
    winners.length > 1 && t("Level on money and on markers, they share the win."),
    richerInJail && t("Nobody wins from prison, however rich."),
  ];
  return <p>{reasons.filter(Boolean).join(" ")}</p>;
}

/** Nothing for a game that was stopped. */
function ending({ state: game, name }: Place<Contrats, Event>): string | undefined {
  if (game.ending === "last_free") return t("Everyone else is under arrest.");
  if (game.ending === "no_contract") return t("No contract is left.");
  const seat = game.players.find((player) => game.killer(player).hits >= game.hitsToEnd);
  return seat && t("{name} has hit half of the targets.", { name: name(seat) });
}
