// The screen of Assassin.

import { join, leave, mayJoin, mayLeave, RosterMenu } from "../../play/roster.tsx";
import { type At, type Options, screenOf } from "../../play/screen.ts";
import { t } from "../../ui/language.ts";
import { Row, Stepper, Toggle } from "../../ui/rows.tsx";
import { Actions, Board } from "./board.tsx";
import { CardsPage, Prepare, switchedOff } from "./cards.tsx";
import { abandon, accuse, death, revive, round } from "./forms.tsx";
import { progress } from "./progress.ts";
import { type Assassin, type Event, MOST_ROUNDS } from "./rules.ts";
import { Outcome } from "./series.tsx";
import { tell } from "./story.ts";

declare module "../../core/util/addresses.ts" {
  interface OwnGamePages {
    cards: true;
  }
}

const USUAL_ROUNDS = 5;

const mayLeaveNow = (game: Assassin) => !game.inquiry.begun && mayLeave(game);

export const screen = screenOf<Assassin, Event>({
  Board,
  Actions,
  tell,
  forms: {
    round,
    death,
    revive,
    accuse,
    void: abandon,
    join: { ...join, canHappen: (game) => !game.inquiry.begun && mayJoin(game) },
    leave: { ...leave, canHappen: mayLeaveNow },
  },
  mayLeave: mayLeaveNow,
  progress,
  Outcome,
  Options: Length,
  Menu,
  PeopleMenu: ({ place }) => !place.state.inquiry.begun && <RosterMenu place={place} />,
  pages: { cards: CardsPage },
  Prepare,
  dealOptions: (phone) => ({ without: switchedOff(phone) }),
  rounds: { endWith: "round", plainCard: "citizen" },
});

function Length({ chosen, change }: Options) {
  const limited = chosen.has("rounds");
  return (
    <>
      <Toggle
        title={t("A set number of rounds")}
        detail={t("Otherwise the series goes on until you end it.")}
        on={limited}
        onChange={(on) => change({ rounds: on ? USUAL_ROUNDS : null })}
      />
      {limited && (
        <Stepper
          label={t("Rounds")}
          value={chosen.integer("rounds", 1, MOST_ROUNDS)}
          range={[1, MOST_ROUNDS]}
          onChange={(rounds) => change({ rounds })}
        />
      )}
    </>
  );
}

function Menu({ place }: At<Assassin, Event>) {
  if (place.state.over) return null;
  return (
    <Row
      title={t("Abandon this round")}
      detail={t("After a misdeal: nobody scores, and it is played again")}
      icon="cards"
      onTap={() => place.ask("void")}
    />
  );
}
