// Change of target: one contract leaves the table, and another takes its place.

import { adjust, type Drawn, drawn, pick } from "../../play/questions.ts";
import type { Asking, Form } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/language.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { type Choose, Spread } from "./cards.tsx";
import { copyOf, deckContracts, drawContracts, numberOf } from "./deck.ts";
import { Editor, Submit, type Typing, typingOf } from "./editor.tsx";
import { whichContract } from "./hit.tsx";
import { Kept } from "./kept.tsx";
import type { Contract, Contrats, Event, Swap } from "./rules.ts";
import { titleOf } from "./words.ts";

interface Picks {
  typing: Typing;
  fromDeck: boolean;
}

type Ask = Asking<Contrats, Event, Picks>;

export const swap: Form<Contrats, Event, Swap, Picks> = {
  title: () => t("Change of target"),
  canHappen: ({ table }) => table.length > 0,
  picks: ({ contract, card }) => ({
    contract,
    card,
    typing: typingOf(card),
    fromDeck: numberOf(card) > 0,
  }),
  *ask(asking) {
    const { state, picks } = asking;
    const contract = yield* whichContract(state, t("Replaced"), t("Which contract is replaced?"));
    // A correction keeps the id, which later hits may name.
    const choose: Choose = (card) => pick({ card: { ...card, id: picks.typing?.card || card.id } });
    const fromDeck = (picks.fromDeck ?? state.cards.some(numberOf)) && hasReserve(asking);
    const card = yield* drawn<Contract>({
      name: "card",
      label: t("New contract"),
      question: t("Which contract takes its place?"),
      draw: () => (fromDeck ? reserve(inUse(asking), choose) : typed(asking, choose)),
      show: (answer) => titleOf(answer, [...state.cards, answer]),
    });
    return { type: "swap", contract, card };
  },
};

/** A change that was missed cannot bring out a contract that came out later. */
function inUse({ place, state, correcting }: Ask): readonly Contract[] {
  return (correcting ? state : place.state).cards;
}

function hasReserve(asking: Ask): boolean {
  return deckContracts(inUse(asking)).length > 0;
}

/** What is left of the deck: a replaced contract never returns. */
function reserve(cards: readonly Contract[], choose: Choose): Drawn {
  const draw = () => choose(drawContracts(1, cards)[0]);
  return {
    body: <Spread contracts={deckContracts(cards)} onChoose={(card) => choose(copyOf(card))} />,
    actions: (
      <>
        <Button icon="pen" onTap={() => adjust({ fromDeck: false })}>{t("Type one")}</Button>
        <Button look="primary" icon="cards" onTap={draw}>{t("Draw one")}</Button>
      </>
    ),
  };
}

function typed(asking: Ask, choose: Choose): Drawn {
  const { place, picks } = asking;
  const toDeck = () => adjust({ fromDeck: true });
  return {
    body: (
      <>
        <Editor typing={picks.typing} onDone={choose} />
        {hasReserve(asking) && (
          <Rows>
            <Row title={t("Pick from the deck")} icon="cards" onTap={toDeck} />
          </Rows>
        )}
        <Kept place={place} inUse={inUse(asking)} onChoose={choose} />
      </>
    ),
    actions: <Submit>{t("Continue")}</Submit>,
  };
}
