// The screen of Magie blanche et magie noire.

import { type At, screenOf } from "../../play/screen.ts";
import type { Outline } from "../../ui/icons.tsx";
import { t } from "../../ui/language.ts";
import { Row } from "../../ui/rows.tsx";
import { Actions, Board, Outcome } from "./board.tsx";
import { challenge, play, win } from "./forms.tsx";
import { orders } from "./order_text.ts";
import { progress } from "./progress.ts";
import type { Event, Magie } from "./rules.ts";
import { Change, tell } from "./story.tsx";

const WAND: Outline = {
  path:
    "M4 20L14 10M16 3l1.3 3.7L21 8l-3.7 1.3L16 13l-1.3-3.7L11 8l3.7-1.3zM6 5v3M4.5 6.5h3M18 16v3M16.5 17.5h3",
};

export const screen = screenOf<Magie, Event>({
  Board,
  Actions,
  tell,
  forms: { play, challenge, win },
  orders,
  Preview: Change,
  progress,
  Outcome,
  Menu,
  seated: true,
});

function Menu({ place }: At<Magie, Event>) {
  if (place.state.over) return null;
  return (
    <Row
      title={t("Just name the winner")}
      detail={t("For a table that does not track every card")}
      icon={WAND}
      onTap={() => place.ask("win")}
    />
  );
}
