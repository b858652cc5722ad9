// The questions behind each event. Who is offered depends on public facts only.

import { t } from "../../language.js";
import { areYouSure } from "../../ui/messages.js";
import { pick } from "../game/form.js";
import { button } from "../parts/controls.js";

/** @typedef {import("../../games/amours.js").Amours} Amours */
/** @typedef {import("../game/form.js").Asking<Amours>} Asking */
/** @typedef {import("../game/form.js").Form} Form */

const NO_LOVER = "none";

/** Married players, leaving out the couple of `apartFrom`. @param {Amours} game @param {string} [apartFrom] */
function married(game, apartFrom = "") {
  const couples = game.couples.filter(({ partners }) => !partners.includes(apartFrom));
  return game.players.filter((seat) => couples.some(({ partners }) => partners.includes(seat)));
}

/** @type {Form} */
export const wedding = {
  title: () => t("Wedding"),
  picks: ({ lovers: [a, b], witnesses: [v, w] }) => ({ a, b, v, w }),
  *ask({ state, people, name, place, correcting }) {
    const label = t("Newlywed");
    const a = yield {
      name: "a",
      label,
      question: t("Who is getting married?"),
      choices: people(married(state)),
    };
    const question = t("{name} marries…", { name: name(a) });
    const b = yield { name: "b", label, question, choices: people(married(state, a)) };
    // Someone who holds two seats witnesses from the one that they play now.
    const current = (/** @type {string} */ seat) =>
      correcting || place.table.seatOf(place.table.holder(seat)) === seat;
    /** @type {string[]} */
    const others = state.players.filter(
      (/** @type {string} */ s) => s !== a && s !== b && current(s),
    );
    const v = yield {
      name: "v",
      label: t("First witness"),
      question: t("Who was the first witness?"),
      choices: people(others),
    };
    const w = yield {
      name: "w",
      label: t("Second witness"),
      question: t("Who was the second witness?"),
      choices: people(others.filter((seat) => seat !== v || seat === state.cupid)),
    };
    return { type: "wedding", lovers: [a, b], witnesses: [v, w] };
  },
};

/** @type {Form} */
export const divorce = {
  title: () => t("Divorce"),
  picks: (event) => ({ ...event, lover: event.lover ?? NO_LOVER }),
  *ask(asking) {
    const { state, people, name } = asking;
    const accuser = yield {
      name: "accuser",
      label: t("Asks for a divorce"),
      question: t("Who asks for a divorce?"),
      choices: people(married(state)),
    };
    const named = yield {
      name: "named",
      label: t("Named as the lover"),
      question: t("{accuser} says that {spouse} loves…", {
        accuser: name(accuser),
        spouse: name(state.spouseOf(accuser)),
      }),
      choices: people(married(state, accuser)),
    };
    const confessed = yield {
      name: "confessed",
      label: t("Answer"),
      question: t("And {name} answers…", { name: name(named) }),
      choices: [
        { value: true, label: t("Confesses") },
        { value: false, label: t("Denies it") },
      ],
    };
    const event = { type: "divorce", accuser, named, confessed };
    return confessed ? event : { ...event, ...(yield* loverOf(accuser, asking)) };
  },
};

/** @type {Form} */
export const cupid = {
  title: () => t("Cupid accuses"),
  picks: ({ named: [a, b], right }) => ({ a, b, right }),
  *ask({ state, people, name }) {
    const label = t("Cupid names");
    const a = yield {
      name: "a",
      label,
      question: t("Whom does Cupid accuse?"),
      choices: people(married(state)),
    };
    const question = t("Cupid says that {name} loves…", { name: name(a) });
    const b = yield { name: "b", label, question, choices: people(married(state, a)) };
    const right = yield {
      name: "right",
      label: t("Answer"),
      question: t("Is Cupid right?"),
      choices: [
        { value: true, label: t("Cupid is right") },
        { value: false, label: t("Cupid is wrong") },
      ],
    };
    return { type: "cupid", named: [a, b], right };
  },
};

/** @type {Form} */
export const leave = {
  title: () => t("Going home"),
  picks: ({ player, with_spouse, lover }) => ({
    player,
    both: Boolean(with_spouse),
    lover: lover ?? NO_LOVER,
  }),
  *ask(asking) {
    const { state, people, name } = asking;
    const player = yield {
      name: "player",
      label: t("Goes home"),
      question: t("Who goes home?"),
      choices: people(state.players.filter((/** @type {string} */ seat) => state.isIn(seat))),
    };
    if (player === state.cupid) return { type: "leave", player };
    const spouse = name(state.spouseOf(player));
    const both = yield {
      name: "both",
      label: t("Spouse"),
      question: t("And {spouse}?", { spouse }),
      choices: [
        { value: false, label: t("Stays") },
        { value: true, label: t("Leaves too") },
      ],
    };
    if (both) return { type: "leave", player, with_spouse: true };
    return {
      type: "leave",
      player,
      ...(yield* loverOf(player, asking, revealButton(player, asking))),
    };
  },
};

/**
 * @param {string} player @param {Asking} asking @param {import("../../ui/view.js").Content} extra
 * @returns {Generator<import("../game/form.js").Question, {lover?: string}, string>}
 */
function* loverOf(player, { state, people, name }, extra = null) {
  const nobody = state.chosenLovers ? [{ value: NO_LOVER, label: t("No lover") }] : [];
  const lover = yield {
    name: "lover",
    label: t("Secret lover"),
    question: t("{name} is out, and secretly loved…", { name: name(player) }),
    choices: [...people(married(state, player)), ...nobody],
    extra,
  };
  return lover === NO_LOVER ? {} : { lover };
}

/** For a guest who left without saying. @param {string} seat @param {Asking} asking */
function revealButton(seat, { place, name, correcting }) {
  const { deal } = place.table;
  if (!deal || deal.contradictedBy || correcting) return null;
  const reveal = async () => {
    const text = t(
      "You will see whom {name} loved. This cannot be undone, and the story will say so.",
      {
        name: name(seat),
      },
    );
    if (!(await areYouSure(t("Reveal this lover?"), text, t("Reveal")))) return;
    await place.note({ kind: "reveal", seat });
    pick({ lover: place.table.role(seat)?.seats.lover });
  };
  return button(t("They did not say: reveal it"), reveal, { icon: "eye" });
}
