// The questions behind each event. They come up at every turn, so one tap may answer two.

import { DrawLots } from "../../play/draw_lots.tsx";
import type { WideForm } from "../../play/form.tsx";
import { type Choice, drawn, one, pick, type Questions } from "../../play/questions.ts";
import type { Form } from "../../play/screen.ts";
import { Chip, Chips } from "../../ui/chips.tsx";
import { t } from "../../ui/language.ts";
import { guarded } from "../../ui/messages.ts";
import { Rows } from "../../ui/rows.tsx";
import { choiceLabel, WhoAndWhat } from "./choice.tsx";
import { openPiles, pileKey, pileName } from "./piles.tsx";
import type { Challenge, Claim, Event, Magie, Play, Win } from "./rules.ts";
import { inTurnAfter } from "./turns.ts";

export const play: WideForm<Magie, Event, Play> = {
  title: () => t("Cards on a pile"),
  canHappen: ({ emptyHanded }) => !emptyHanded,
  amends: inTurnAfter,
  picks: ({ player, row, value, count }) => ({ player, pile: pileKey({ row, value }), count }),
  *ask({ state: game, people, name }) {
    const player = game.turn ?? (yield* one({
      name: "player",
      label: t("Starts"),
      question: t("Who starts?"),
      choices: people(game.players),
      extra: <DrawLots among={game.players} onDraw={(player) => pick({ player })} />,
    }));
    const piles = openPiles(game);
    const key = yield* one({
      name: "pile",
      label: t("Announces"),
      question: t("{name} announces…", { name: name(player) }),
      choices: piles.map((pile) => ({ value: pileKey(pile), label: pileName(pile) })),
    });
    const { row, value } = piles[piles.map(pileKey).indexOf(key)];
    const count = yield* howMany(name(player), game.hand(player));
    return { type: "play", player, row, value, count };
  },
};

/** Every possible number has its key, so that several cards cost no more taps than one. */
function howMany(name: string, held: number): Questions<number> {
  const counts = Array.from({ length: held }, (_, index) => index + 1);
  return drawn<number>({
    name: "count",
    label: t("Cards put down"),
    question: t("How many cards does {name} put down?", { name }),
    choices: counts.map((value) => ({ value, label: String(value) })),
    draw: () => ({ body: <Keys counts={counts} /> }),
  });
}

function Keys({ counts }: { counts: number[] }) {
  return (
    <Chips class="magie-counts">
      {counts.map((count) => (
        <Chip
          key={count}
          label={String(count)}
          onTap={() => pick({ count })}
        />
      ))}
    </Chips>
  );
}

export const challenge: Form<Magie, Event, Challenge> = {
  title: () => t("Cheat!"),
  canHappen: ({ claim }) => claim !== null,
  picks: ({ challenger, honest }) => ({ challenger, honest }),
  *ask({ state: { claim, players }, people }) {
    // Another phone may have got there first: the rules then refuse any challenge, and say why.
    if (!claim) return { type: "challenge", challenger: "", honest: false };
    const callers = people(players.filter((seat) => seat !== claim.player));
    const challenger = yield* drawn<string>({
      name: "challenger",
      label: t("Called first"),
      question: t("Who called first, and what does the pile show?"),
      choices: callers,
      draw: () => ({ body: <Calls callers={callers} claim={claim} /> }),
    });
    const honest = yield* one({
      name: "honest",
      label: t("The pile"),
      question: t("What does the pile show?"),
      choices: verdicts(),
    });
    return { type: "challenge", challenger, honest };
  },
};

/** What a pile can show, by the value of `honest`. */
function verdicts(): Choice<boolean>[] {
  return [
    { value: false, label: t("A wrong card") },
    { value: true, label: t("All true") },
  ];
}

function Calls({ callers, claim }: { callers: Choice<string>[]; claim: Claim }) {
  const test = t("Turn up the whole pile: each card must be “{pile}”, or a mixed {value}.", {
    pile: pileName(claim),
    value: claim.value,
  });
  return (
    <>
      <p class="hint">{test}</p>
      <Rows>
        {callers.map(({ value: challenger, label: name }) => (
          <WhoAndWhat key={challenger} name={name}>
            {verdicts().map(({ value: honest, label }) => (
              <button
                key={label}
                type="button"
                class="button"
                aria-label={choiceLabel(name, label)}
                onClick={guarded(() => pick({ challenger, honest }))}
              >
                <span>{label}</span>
              </button>
            ))}
          </WhoAndWhat>
        ))}
      </Rows>
    </>
  );
}

export const win: Form<Magie, Event, Win> = {
  title: () => t("The winner"),
  picks: ({ player }) => ({ player }),
  *ask({ state, people }) {
    const player = state.emptyHanded ?? (yield* one({
      name: "player",
      label: t("No cards left"),
      question: t("Who ran out of cards first?"),
      choices: people(state.players),
    }));
    return { type: "win", player };
  },
};
