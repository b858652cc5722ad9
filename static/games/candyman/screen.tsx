// The screen of Candyman.

import { join, leave, RosterMenu, tellRoster } from "../../play/roster.tsx";
import { type At, type Options, screenOf } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { Chip, Chips } from "../../ui/chips.tsx";
import { t, tn } from "../../ui/language.ts";
import { Stepper } from "../../ui/rows.tsx";
import { Board, Outcome } from "./board.tsx";
import { SWEET } from "./marks.tsx";
import { progress } from "./progress.ts";
import { round } from "./round.tsx";
import { type Candyman, type Event, HIGHEST_TARGET, MOST_ROUNDS, ROUNDS, TARGET } from "./rules.ts";
import { Gains, tellBuyers, tellRound } from "./story.tsx";

const USUAL_TARGETS = [TARGET, 50, 100];

export const screen = screenOf<Candyman, Event>({
  Board,
  Actions: ({ place }) => (
    <Button look="primary" icon={SWEET} onTap={() => place.ask("round")}>
      {t("Enter the round")}
    </Button>
  ),
  tell: (
    event,
    turn,
  ) => (event.type === "round" ? tellRound(event, turn) : tellRoster(event, turn)),
  detail: (event, turn) => (event.type === "round" ? tellBuyers(event, turn) : ""),
  forms: { round, join, leave },
  Preview: ({ event, turn }) => event.type === "round" && <Gains round={event} turn={turn} />,
  progress,
  Outcome,
  Options: Goals,
  PeopleMenu: RosterMenu,
  Prepare,
  rounds: { endWith: "round", plainCard: "citizen" },
});

function Goals({ chosen, change }: Options) {
  const rounds = chosen.integer("rounds", 1, MOST_ROUNDS, ROUNDS);
  const target = chosen.integer("target", 1, HIGHEST_TARGET, TARGET);
  return (
    <>
      <Stepper
        label={t("Rounds at most")}
        value={rounds}
        range={[1, MOST_ROUNDS]}
        onChange={(rounds) => change({ rounds })}
      />
      <Stepper
        label={t("Points to reach")}
        value={target}
        range={[1, HIGHEST_TARGET]}
        onChange={(target) => change({ target })}
      />
      <Chips small>
        {USUAL_TARGETS.map((usual) => (
          <Chip
            key={usual}
            label={String(usual)}
            pressed={usual === target}
            onTap={() => change({ target: usual })}
          />
        ))}
      </Chips>
      <p class="hint">{t("Aim higher at a large table: the Candyman scores for every buyer.")}</p>
    </>
  );
}

function Prepare({ place }: At<Candyman, Event>) {
  return (
    <p>
      {tn(
        "Shuffle the ace of diamonds for the Candyman, the king of spades for the officer, and {count} other card.",
        "Shuffle the ace of diamonds for the Candyman, the king of spades for the officer, and {count} other cards.",
        place.state.roster.present.length - 2,
      )}
    </p>
  );
}
