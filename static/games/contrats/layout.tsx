// Putting contracts on the table: drawn from the deck, picked in it, kept from a game, or typed.

import { toggled } from "../../core/util/lists.ts";
import { adjust, type Drawn, drawn, pick } from "../../play/questions.ts";
import type { Asking, Form } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { t, tn } from "../../ui/language.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import { Spread } from "./cards.tsx";
import { copyOf, deckContracts } from "./deck.ts";
import { Editor, focusField, Submit, type Typing, typingOf } from "./editor.tsx";
import { Kept } from "./kept.tsx";
import type { Contract, Contracts, Contrats, Event } from "./rules.ts";

interface Picks {
  cards: Contract[];
  picking: boolean | null;
  typing: Typing | null;
  /** A contract that is half typed waits here for a correction to end. */
  setAside: Typing | null;
}

type Ask = Asking<Contrats, Event, Picks>;

export const contracts: Form<Contrats, Event, Contracts, Picks> = {
  title: () => t("The contracts"),
  picks: ({ cards }) => ({ cards }),
  *ask(asking) {
    const { state: { tableSize: size }, picks } = asking;
    const cards = picks.cards ?? [];
    const corrected = cards.findIndex(({ id }) => id === picks.typing?.card);
    const n = (corrected < 0 ? cards.length : corrected) + 1;
    const next = n > size ? t("The table is full.") : t("Contract {n} of {size}", { n, size });
    yield* drawn<true>({
      name: "full",
      label: t("The contracts"),
      question: picks.picking ? t("Which contracts are on the table?") : next,
      draw: () => {
        if (picks.picking) return picking(cards, size);
        if (corrected >= 0) return correcting(asking, cards, cards[corrected]);
        return n > size ? reviewing(asking, cards) : adding(asking, cards);
      },
      show: () => String(cards.length),
    });
    return { type: "contracts", cards };
  },
};

/** The form's answers for these cards. A full table goes straight on to be recorded. */
export function tableOf(cards: Contract[], size: number) {
  return { cards, full: cards.length === size || null };
}

/** The whole deck, to tick. No card moves as it is tapped. */
function picking(cards: Contract[], size: number): Drawn {
  const onTable = (face: Contract) => cards.find(({ title }) => title === face.title);
  const leave = () => pick({ ...tableOf(cards, size), picking: null });
  const count = cards.length;
  return {
    body: (
      <Spread
        contracts={deckContracts()}
        onChoose={(face) => adjust({ cards: toggled(cards, onTable(face) ?? copyOf(face)) })}
        chosen={(face) => Boolean(onTable(face))}
      />
    ),
    actions: (
      <>
        {count < size && <Button icon="pen" onTap={leave}>{t("Type one")}</Button>}
        <Button look="primary" onTap={count === size && leave}>
          {count === size ? t("Continue") : t("{count} of {size}", { count, size })}
        </Button>
      </>
    ),
  };
}

function adding({ place, state, picks }: Ask, cards: Contract[]): Drawn {
  const plus = (card: Contract) => tableOf([...cards, card], state.tableSize);
  const addTyped = (card: Contract) => {
    pick({ ...plus(card), typing: null });
    focusField("title"); // Keeps the keyboard up from one contract to the next.
  };
  const addKept = (card: Contract) => {
    const answers = plus(card);
    // Staying on the page keeps the list where it was scrolled to.
    return answers.full ? pick(answers) : adjust(answers);
  };
  return {
    body: (
      <>
        <Editor typing={picks.typing} onDone={addTyped} />
        <Rows>
          <Row title={t("Pick from the deck")} icon="cards" onTap={() => pick({ picking: true })} />
        </Rows>
        <Kept place={place} inUse={cards} onChoose={addKept} />
        {cards.length > 0 && <LaidOut cards={cards} typing={picks.typing} />}
      </>
    ),
    actions: <Submit>{t("Add this contract")}</Submit>,
  };
}

function correcting({ picks }: Ask, cards: Contract[], old: Contract): Drawn {
  const change = (cards: Contract[]) => pick({ cards, typing: picks.setAside, setAside: null });
  const keep = (typed: Contract) => change(cards.map((card) => (card === old ? typed : card)));
  const remove = () => change(cards.filter((card) => card !== old));
  return {
    body: <Editor typing={picks.typing} onDone={keep} />,
    actions: (
      <>
        <Button look="danger" icon="bin" onTap={remove}>{t("Take it off")}</Button>
        <Submit>{t("Keep it")}</Submit>
      </>
    ),
  };
}

function reviewing({ picks }: Ask, cards: Contract[]): Drawn {
  return {
    body: <LaidOut cards={cards} typing={picks.typing} />,
    actions: <Button look="primary" onTap={() => pick({ full: true })}>{t("Continue")}</Button>,
  };
}

function LaidOut({ cards, typing }: { cards: Contract[]; typing?: Typing | null }) {
  const correct = (card: Contract) => pick({ typing: typingOf(card), setAside: typing });
  return (
    <Section
      title={tn("{count} contract on the table", "{count} contracts on the table", cards.length)}
    >
      <p class="hint">{t("Tap one to correct it.")}</p>
      <Spread contracts={cards} among={cards} onChoose={correct} />
    </Section>
  );
}
