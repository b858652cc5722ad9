// The screen of Candyman.

import { join, leave, mayLeave, RosterMenu, tellRoster } from "../../play/roster.tsx";
import { type At, screenOf } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { t, tn } from "../../ui/language.ts";
import { Board, Outcome } from "./board.tsx";
import { Goals } from "./goals.tsx";
import { SWEET } from "./marks.tsx";
import { progress } from "./progress.ts";
import { round } from "./round.tsx";
import type { Candyman, Event } from "./rules.ts";
import { Gains, tellBuyers, tellRound } from "./story.tsx";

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
  mayLeave,
  progress,
  Outcome,
  Options: Goals,
  PeopleMenu: RosterMenu,
  Prepare,
  rounds: { endWith: "round", plainCard: "citizen" },
});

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
