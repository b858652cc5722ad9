// The screen of Contrats.

import { type At, screenOf } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import type { Outline } from "../../ui/icons.tsx";
import { t } from "../../ui/language.ts";
import { Board, Outcome } from "./board.tsx";
import { hit } from "./hit.tsx";
import { contracts } from "./layout.tsx";
import { orders } from "./order_text.ts";
import { Preview } from "./preview.tsx";
import { progress } from "./progress.ts";
import type { Contrats, Event } from "./rules.ts";
import { DrawButton, PrintRow } from "./start.tsx";
import { tell } from "./story.ts";
import { swap } from "./swap.tsx";

const SIGHT: Outline = { path: "M5 12a7 7 0 1014 0 7 7 0 10-14 0M12 2v6M12 16v6M2 12h6M16 12h6" };

export const screen = screenOf<Contrats, Event>({
  Board,
  Actions,
  tell,
  forms: { contracts, hit, swap },
  orders,
  Preview,
  progress,
  Outcome,
  Menu: PrintRow,
});

function Actions({ place }: At<Contrats, Event>) {
  if (!place.state.cards.length) return <DrawButton place={place} />;
  return (
    <>
      <Button look="primary" class="tall" icon={SIGHT} onTap={() => place.ask("hit")}>
        {t("Declare a hit")}
      </Button>
      <Button class="tall" icon="swap" onTap={() => place.ask("swap")}>
        {t("Change of target")}
      </Button>
    </>
  );
}
