// The questions behind each event. Who is offered depends on public facts only.

import type { ComponentChildren } from "preact";
import type { WideForm } from "../../play/form.tsx";
import { one, pick, type Questions } from "../../play/questions.ts";
import type { Asking, At, Form } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/language.ts";
import { areYouSure } from "../../ui/messages.ts";
import { contradiction } from "./contradiction.ts";
import type { Amours, Cupid, Divorce, Event, Leave, Wedding } from "./rules.ts";
import { witnesses } from "./witnesses.ts";

const NO_LOVER = "none";

const isIntroduced = ({ couples }: Amours) => couples.length > 0;

/** Married players, leaving out the couple of `apartFrom`. */
function married(game: Amours, apartFrom = ""): string[] {
  const couples = game.couples.filter(({ partners }) => !partners.includes(apartFrom));
  return game.players.filter((seat) => couples.some(({ partners }) => partners.includes(seat)));
}

export const wedding: Form<Amours, Event, Wedding> = {
  title: () => t("Wedding"),
  canHappen: isIntroduced,
  contradiction,
  picks: ({ lovers: [a, b], witnesses: [v, w] }) => ({ a, b, v, w }),
  *ask({ table, state, people, name, place }) {
    const label = t("Newlywed");
    const a = yield* one({
      name: "a",
      label,
      question: t("Who is getting married?"),
      choices: people(married(state)),
    });
    const question = t("{name} marries…", { name: name(a) });
    const b = yield* one({ name: "b", label, question, choices: people(married(state, a)) });
    const others = state.players.filter((seat) => seat !== a && seat !== b);
    const here = witnesses(place.table, table, place.evening);
    // A guest list that was not kept up to date must not make a wedding impossible.
    const offered = (seats: string[]) => {
      const present = seats.filter((seat) => here.includes(seat));
      return people(present.length ? present : seats);
    };
    const v = yield* one({
      name: "v",
      label: t("First witness"),
      question: t("Who was the first witness?"),
      choices: offered(others),
    });
    const w = yield* one({
      name: "w",
      label: t("Second witness"),
      question: t("Who was the second witness?"),
      choices: offered(others.filter((seat) => seat !== v || seat === state.cupid)),
    });
    return { type: "wedding", lovers: [a, b], witnesses: [v, w] };
  },
};

export const divorce: Form<Amours, Event, Divorce> = {
  title: () => t("Divorce"),
  canHappen: isIntroduced,
  contradiction,
  picks: ({ accuser, named, confessed, lover = NO_LOVER }) => ({
    accuser,
    named,
    confessed,
    lover,
  }),
  *ask(asking) {
    const { state, people, name } = asking;
    const accuser = yield* one({
      name: "accuser",
      label: t("Asks for a divorce"),
      question: t("Who asks for a divorce?"),
      choices: people(married(state)),
    });
    const named = yield* one({
      name: "named",
      label: t("Named as the lover"),
      question: t("{accuser} says that {spouse} loves…", {
        accuser: name(accuser),
        spouse: name(state.spouseOf(accuser)),
      }),
      choices: people(married(state, accuser)),
    });
    const confessed = yield* one({
      name: "confessed",
      label: t("Answer"),
      question: t("And {name} answers…", { name: name(named) }),
      choices: [
        { value: true, label: t("Confesses") },
        { value: false, label: t("Denies it") },
      ],
    });
    const event: Divorce = { type: "divorce", accuser, named, confessed };
    return confessed ? event : { ...event, ...(yield* loverOf(accuser, asking)) };
  },
};

export const cupid: Form<Amours, Event, Cupid> = {
  title: () => t("Cupid accuses"),
  canHappen: ({ cupidIsIn }) => cupidIsIn,
  contradiction,
  picks: ({ named: [a, b], right }) => ({ a, b, right }),
  *ask({ state, people, name }) {
    const label = t("Cupid names");
    const a = yield* one({
      name: "a",
      label,
      question: t("Whom does Cupid accuse?"),
      choices: people(married(state)),
    });
    const question = t("Cupid says that {name} loves…", { name: name(a) });
    const b = yield* one({ name: "b", label, question, choices: people(married(state, a)) });
    const right = yield* one({
      name: "right",
      label: t("Answer"),
      question: t("Is Cupid right?"),
      choices: [
        { value: true, label: t("Cupid is right") },
        { value: false, label: t("Cupid is wrong") },
      ],
    });
    return { type: "cupid", named: [a, b], right };
  },
};

export const leave: WideForm<Amours, Event, Leave> = {
  title: () => t("Going home"),
  canHappen: isIntroduced,
  contradiction,
  goHome: ({ player, with_spouse: both }, { state }) =>
    both && player !== state.cupid ? [player, state.spouseOf(player)] : [player],
  picks: ({ player, with_spouse: both = false, lover = NO_LOVER }) => ({ player, both, lover }),
  *ask(asking) {
    const { state, people, name } = asking;
    const player = yield* one({
      name: "player",
      label: t("Goes home"),
      question: t("Who goes home?"),
      choices: people(state.players.filter((seat) => state.isIn(seat))),
    });
    if (player === state.cupid) return { type: "leave", player };
    const spouse = name(state.spouseOf(player));
    const both = yield* one({
      name: "both",
      label: t("Spouse"),
      question: t("And {spouse}?", { spouse }),
      choices: [
        { value: false, label: t("Stays") },
        { value: true, label: t("Leaves too") },
      ],
    });
    if (both) return { type: "leave", player, with_spouse: true };
    const { place, table } = asking; // The deal tells only whom they love now.
    const reveal = table === place.table && <RevealButton place={place} seat={player} />;
    return { type: "leave", player, ...(yield* loverOf(player, asking, reveal)) };
  },
};

/** The event's `lover` field, which is left out if there is none. */
function* loverOf(
  player: string,
  { state, people, name }: Asking<Amours, Event>,
  extra?: ComponentChildren,
): Questions<{ lover?: string }> {
  const nobody = state.chosenLovers ? [{ value: NO_LOVER, label: t("No lover") }] : [];
  const lover = yield* one({
    name: "lover",
    label: t("Secret lover"),
    question: t("{name} is out, and secretly loved…", { name: name(player) }),
    choices: [...people(married(state, player)), ...nobody],
    extra,
  });
  return lover === NO_LOVER ? {} : { lover };
}

/** For a guest who left without saying. */
function RevealButton({ place, seat }: At<Amours, Event> & { seat: string }) {
  const { deal } = place.table;
  if (!deal || deal.contradictedBy) return null;
  const reveal = async () => {
    const text = t(
      "You will see whom {name} loved. This cannot be undone, and the story will say so.",
      { name: place.name(seat) },
    );
    if (!(await areYouSure(t("Reveal this lover?"), text, t("Reveal")))) return;
    await place.note({ kind: "reveal", seat });
    pick({ lover: place.table.role(seat)?.seats.lover });
  };
  return <Button icon="eye" onTap={reveal}>{t("They did not say: reveal it")}</Button>;
}
