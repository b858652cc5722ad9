// The questions that enter a round once it is over. Who is offered depends on public facts only.

import type { Form } from "../../play/place.ts";
import { drawn, one } from "../../play/questions.ts";
import { t, tn } from "../../ui/language.ts";
import type { Candyman, Event, Round } from "./rules.ts";
import { among, type Picks, type Sales, salesPage } from "./sales.tsx";

export const round: Form<Candyman, Event, Round, Picks> = {
  title: () => t("The round"),
  picks: ({ candyman, police, buyers, accused, caught }) => ({
    candyman,
    police,
    buyers,
    accused,
    sales: { buyers, accused, caught },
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
    const sales = yield* drawn<Sales>({
      name: "sales",
      label: t("Sales and arrest"),
      question: t("Who bought a sweet?"),
      draw: () => salesPage(customers, asking),
      fits: (answer) => {
        const { buyers, accused } = among(customers, answer);
        return buyers.length === answer.buyers.length && accused.length === answer.accused.length;
      },
      show: summary,
    });
    return { type: "round", candyman, police, ...among(customers, sales), caught: sales.caught };
  },
};

function summary({ buyers, accused, caught }: Sales): string {
  return [
    tn("{count} sweet", "{count} sweets", buyers.length),
    accused.length > 0 && tn("{count} false lead", "{count} false leads", accused.length),
    caught && t("arrest"),
  ].filter(Boolean).join(" · ");
}
