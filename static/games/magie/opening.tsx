// Before the first play: what to deal, and who starts.

import { DrawLots } from "../../play/draw_lots.tsx";
import type { At } from "../../play/screen.ts";
import { listed, t, tn } from "../../ui/language.ts";
import { Rows } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import { choiceLabel, WhoAndWhat } from "./choice.tsx";
import { openPiles, PileButton, pileKey, pileName } from "./piles.tsx";
import { DEALS, type Event, type Magie, PACK } from "./rules.ts";

export function Opening({ place }: At<Magie, Event>) {
  const { state: game, name } = place;
  return (
    <>
      <Deal players={game.players.length} />
      <Section title={t("Who starts, and on which row?")}>
        <DrawLots among={game.players} onDraw={(player) => place.ask("play", { player })} />
        <Rows>
          {game.players.map((player) => (
            <WhoAndWhat key={player} name={name(player)}>
              {openPiles(game).map((pile) => (
                <PileButton
                  key={pileKey(pile)}
                  pile={pile}
                  label={choiceLabel(name(player), pileName(pile))}
                  onTap={() => place.ask("play", { player, pile: pileKey(pile) })}
                />
              ))}
            </WhoAndWhat>
          ))}
        </Rows>
      </Section>
    </>
  );
}

function Deal({ players }: { players: number }) {
  const hand = DEALS[players];
  return (
    <Section title={t("Deal to each of the {count} players", { count: players })}>
      <table class="magie-deal">
        <thead>
          <tr>
            <th scope="col">{t("Rotten")}</th>
            <th scope="col">{t("Numbered")}</th>
            <th scope="col">{t("Cards in hand")}</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <td>{hand.rotten}</td>
            <td>{hand.numbered}</td>
            <td>{hand.total}</td>
          </tr>
        </tbody>
      </table>
      <p class="hint">{t("Set aside {cards}.", { cards: listed(setAside(players)) })}</p>
    </Section>
  );
}

/** What the deal leaves in the box. */
function setAside(players: number): string[] {
  const rotten = PACK.rotten - players * DEALS[players].rotten;
  const numbered = PACK.numbered - players * DEALS[players].numbered;
  return [
    rotten > 0 && tn("{count} rotten card", "{count} rotten cards", rotten),
    numbered > 0 && tn("{count} numbered card", "{count} numbered cards", numbered),
  ].filter((part) => part !== false);
}
