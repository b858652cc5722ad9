// The questions behind each event. What an accusation has settled is not asked again.

import type { WideForm } from "../../play/form.tsx";
import { adjust, type Choice, one, type Opened, type Questions } from "../../play/questions.ts";
import type { Asking, Form } from "../../play/screen.ts";
import { classes } from "../../ui/classes.ts";
import { t } from "../../ui/language.ts";
import { NameChips } from "../../ui/names.tsx";
import { draft } from "../../ui/router.ts";
import { Section } from "../../ui/text.tsx";
import { amendments, canEndWith, ruledOut } from "./officer.ts";
import type {
  Accuse,
  Assassin,
  Death,
  Event,
  Finding,
  Revive,
  Round,
  Side,
  Void,
} from "./rules.ts";

const CROWD = 12; // More names than this would push the sentence off a small screen.

interface Picks {
  police: string;
  assassin: string;
  accomplice: string | null;
}

type Ask = Asking<Assassin, Event, Picks>;

const isUndecided = ({ mistakesLeft, alive }: Assassin) => mistakesLeft >= 0 && alive.length > 1;

/** The accomplice is an optional tap on the last page, not a question. */
export const round: WideForm<Assassin, Event, Round, Picks> = {
  title: () => t("End of the round"),
  canHappen: () => true,
  picks: ({ winner, police, assassin, accomplice }) => ({ winner, police, assassin, accomplice }),
  *ask(asking) {
    const winner = yield* winnerOf(asking);
    const { present } = asking.state.roster;
    const police = yield* officerOf(asking, t("Who was the police officer?"), present);
    const assassin = yield* assassinOf(asking, police);
    const accomplice = accompliceOf(asking);
    return { type: "round", police, assassin, ...(accomplice && { accomplice }), winner };
  },
  amendments,
  Adjust: Recruits,
};

function* winnerOf({ state }: Ask): Questions<Side> {
  if (state.mistakesLeft < 0) return "assassin";
  return yield* one<Side>({
    name: "winner",
    label: t("Round won by"),
    question: t("Who won the round?"),
    choices: [
      { value: "police", label: t("The officer") },
      { value: "assassin", label: t("The assassin") },
    ],
  });
}

/** A correction may name another, who is then the officer of the whole round. */
function* officerOf(asking: Ask, question: string, seats: string[]): Questions<string> {
  const [{ state, people, place }, { target }] = [asking, draft<Opened>()];
  if (state.inquiry.police && !target) return state.inquiry.police;
  const impossible = target ? ruledOut(place.table, target) : [];
  const choices = people(seats.filter((seat) => !impossible.includes(seat)));
  return yield* one({ name: "police", label: t("Police officer"), question, choices });
}

/** A correction may name another, who is then the one that the officer unmasked. */
function* assassinOf({ state, people, place }: Ask, police: string): Questions<string> {
  const [[unmasked], { target }] = [state.inquiry.found("assassin"), draft<Opened>()];
  if (unmasked && !target) return unmasked;
  const fits = (assassin: string) => {
    const accomplice = unmaskedAccomplice(state, assassin);
    const end = { police, assassin, ...(accomplice && { accomplice }) };
    return canEndWith({ type: "round", ...end, winner: "assassin" }, target ?? "", place.table);
  };
  return yield* one({
    name: "assassin",
    label: t("Assassin"),
    question: t("Who was the assassin?"),
    choices: people(unmasked ? state.roster.present.filter(fits) : suspects(state, police)),
  });
}

/** If the two culprits were mixed up, they change places. */
function unmaskedAccomplice({ inquiry }: Assassin, assassin?: string): string | undefined {
  const [accomplice] = inquiry.found("accomplice");
  return accomplice && accomplice === assassin ? inquiry.found("assassin")[0] : accomplice;
}

/** Who could still be a culprit. */
function suspects({ roster, inquiry }: Assassin, ...apartFrom: (string | undefined)[]): string[] {
  return roster.present.filter((seat) => !inquiry.accused.has(seat) && !apartFrom.includes(seat));
}

/** Who may be offered as the accomplice: nobody, once one is unmasked. */
function recruits({ state, picks, correcting }: Ask): string[] {
  const { fullCast, inquiry } = state;
  if (!fullCast || inquiry.found("accomplice").length) return [];
  const assassin = correcting ? picks.assassin : inquiry.found("assassin")[0] ?? picks.assassin;
  return suspects(state, correcting ? picks.police : inquiry.police ?? picks.police, assassin);
}

/** A choice that a later change of officer or assassin rules out lapses. */
function accompliceOf(asking: Ask): string | undefined {
  const unmasked = unmaskedAccomplice(
    asking.state,
    asking.correcting ? asking.picks.assassin : undefined,
  );
  return unmasked ?? recruits(asking).find((seat) => seat === asking.picks.accomplice);
}

function Recruits(asking: Ask) {
  const [seats, chosen] = [recruits(asking), accompliceOf(asking)];
  if (!seats.length) return null;
  return (
    <div class={classes("assassin-recruits", seats.length > CROWD && "crowd")}>
      <Section title={t("The accomplice, if any")}>
        <NameChips
          small
          of={seats}
          name={asking.name}
          pressed={(seat) => seat === chosen}
          onTap={(seat) => adjust({ accomplice: seat === chosen ? null : seat })}
        />
      </Section>
    </div>
  );
}

export const death: Form<Assassin, Event, Death> = {
  title: () => t("A death"),
  canHappen: isUndecided,
  picks: ({ player }) => ({ player }),
  *ask({ state, people }) {
    const player = yield* one({
      name: "player",
      label: t("Victim"),
      question: t("Who has died?"),
      choices: people(state.alive.filter((seat) => seat !== state.inquiry.police)),
    });
    return { type: "death", player };
  },
};

export const revive: Form<Assassin, Event, Revive> = {
  title: () => t("A revival"),
  canHappen: (game) => isUndecided(game) && game.fullCast && game.inquiry.dead.length > 0,
  picks: ({ player }) => ({ player }),
  *ask({ state, people }) {
    const player = yield* one({
      name: "player",
      label: t("Back to life"),
      question: t("Who comes back to life?"),
      choices: people(state.roster.present.filter((seat) => state.inquiry.dead.includes(seat))),
    });
    return { type: "revive", player };
  },
};

export const accuse: WideForm<Assassin, Event, Accuse> = {
  title: () => t("Accusation"),
  canHappen: isUndecided,
  picks: ({ police, suspect, found }) => ({ police, suspect, found }),
  amendments,
  *ask(asking) {
    const { state, people, name } = asking;
    const police = yield* officerOf(asking, t("Who is the police officer?"), state.alive);
    const suspect = yield* one({
      name: "suspect",
      label: t("Suspect"),
      question: t("{name} accuses…", { name: name(police) }),
      choices: people(state.alive.filter((seat) => seat !== police)),
    });
    const found = yield* one({
      name: "found",
      label: t("Turns out to be"),
      question: t("{name} turns out to be…", { name: name(suspect) }),
      choices: findings(state),
    });
    return { type: "accuse", police, suspect, found };
  },
};

/** What a suspect can still turn out to be. */
function findings({ inquiry, fullCast }: Assassin): Choice<Finding>[] {
  const atLarge = (role: Finding) => !inquiry.found(role).length;
  const choices: (Choice<Finding> | false)[] = [
    atLarge("assassin") && { value: "assassin", label: t("The assassin") },
    atLarge("accomplice") && fullCast && { value: "accomplice", label: t("The accomplice") },
    { value: "innocent", label: t("An innocent") },
  ];
  return choices.filter((choice) => choice !== false);
}

export const abandon: Form<Assassin, Event, Void> = {
  title: () => t("Misdeal"),
  canHappen: ({ inquiry }) => inquiry.begun,
  // deno-lint-ignore require-yield -- There is nothing to ask, only something to announce.
  *ask() {
    return { type: "void" };
  },
};
