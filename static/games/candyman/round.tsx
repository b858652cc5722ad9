// The questions that enter a round once it is over. Who is offered depends on public facts only.

import { toggled } from "../../base/lists.ts";
import type { Asking, Form } from "../../play/place.ts";
import { adjust, drawn, one, pick } from "../../play/questions.ts";
import { Button } from "../../ui/button.tsx";
import { Chip, Chips } from "../../ui/chips.tsx";
import { t } from "../../ui/language.ts";
import type { Candyman, Event, Round } from "./rules.ts";

/** In place of a list of buyers, so that it stays true if the Candyman is corrected. */
const EVERYONE = true;

/** A list keeps its ticks apart from its answer, so that reopening it does not clear them. */
interface Picks {
  accused: string[];
  tickedBuyers: string[];
  tickedAccused: string[];
}

type Ask = Asking<Candyman, Event, Picks>;

export const round: Form<Candyman, Event, Round, Picks> = {
  title: () => t("The round"),
  picks: ({ type: _, ...round }) => ({
    ...round,
    tickedBuyers: round.buyers,
    tickedAccused: round.accused,
  }),
  *ask(asking) {
    const { state, people } = asking;
    const { present } = state.roster;
    const candyman = yield* one({
      name: "candyman",
      label: t("Candyman"),
      question: t("Who was the Candyman?"),
      choices: people(present),
    });
    const police = yield* one({
      name: "police",
      label: t("Officer"),
      question: t("Who was the officer?"),
      choices: people(present.filter((seat) => seat !== candyman)),
    });
    const customers = state.customers(candyman, police);
    const bought = yield* whoBought(customers, asking);
    const buyers = bought === EVERYONE ? customers : bought;
    const accused = yield* whoWasAccused(customers, asking);
    const caught = buyers.length < customers.length && (yield* one({
      name: "caught",
      label: t("The Candyman"),
      question: t("Was the Candyman caught?"),
      choices: [{ value: true, label: t("Caught") }, { value: false, label: t("Got away") }],
    }));
    return { type: "round", candyman, police, buyers, accused, caught };
  },
};

function whoBought(customers: string[], asking: Ask) {
  const { people, picks } = asking;
  const { ticked, body } = checklist("tickedBuyers", customers, asking);
  // The accused sit out, so a round in which all bought has none unless the host says so.
  const everyone = () =>
    pick({ buyers: EVERYONE, tickedBuyers: customers, accused: picks.accused ?? [] });
  const these = () => pick({ buyers: ticked, accused: picks.tickedAccused ? picks.accused : null });
  const actions = ticked.length
    ? (
      <>
        <Button onTap={everyone}>{t("Everyone bought")}</Button>
        <Button look="primary" onTap={these}>{t("Continue")}</Button>
      </>
    )
    : (
      <>
        <Button onTap={these}>{t("Nobody")}</Button>
        <Button look="primary" onTap={everyone}>{t("Everyone bought")}</Button>
      </>
    );
  return drawn<string[] | typeof EVERYONE>({
    name: "buyers",
    label: t("Buyers"),
    question: t("Who bought a sweet?"),
    choices: [{ value: EVERYONE, label: t("Everyone") }, ...people(customers)],
    many: true,
    draw: () => ({ body, actions }),
  });
}

function whoWasAccused(customers: string[], asking: Ask) {
  const { ticked, body } = checklist("tickedAccused", customers, asking);
  const these = () => pick({ accused: ticked, tickedAccused: ticked });
  const actions = (
    <Button look="primary" onTap={these}>{ticked.length ? t("Continue") : t("Nobody")}</Button>
  );
  return drawn<string[]>({
    name: "accused",
    label: t("Wrongly accused"),
    question: t("Who was wrongly accused?"),
    choices: asking.people(customers),
    many: true,
    draw: () => ({ body, actions }),
  });
}

/** Names to tick, and those that are ticked, in seat order. */
function checklist(key: "tickedBuyers" | "tickedAccused", seats: string[], { picks, name }: Ask) {
  const ticked = seats.filter((seat) => picks[key]?.includes(seat));
  const body = (
    <Chips>
      {seats.map((seat) => (
        <Chip
          key={seat}
          label={name(seat)}
          pressed={ticked.includes(seat)}
          onTap={() => adjust({ [key]: toggled(ticked, seat) })}
        />
      ))}
    </Chips>
  );
  return { ticked, body };
}
