// Breaking the seal on who loved whom, a table at a time.

import type { Game } from "../../core/evening/game.ts";
import { hasAffairs, isRevealed } from "../../core/evening/views/affairs.ts";
import { cues } from "../../core/evening/views/finale.ts";
import { Button } from "../../ui/button.tsx";
import { titleOf } from "../../ui/frame/names.ts";
import { t } from "../../ui/language.ts";
import { areYouSure } from "../../ui/messages.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import type { Prompted, Prompter } from "./prompter.ts";

function tables({ log }: Prompter): Game[] {
  return log.evening.unshelved().filter(hasAffairs);
}

/** Goes to a game's first couple, once the host has confirmed its reveal. */
async function unseal(prompter: Prompter, game: Game): Promise<void> {
  const { log, store } = prompter;
  if (!isRevealed(game)) {
    const text = `${titleOf(game)}\n${t("This cannot be undone, and the story will say so.")}`;
    if (!await areYouSure(t("Reveal who loved whom?"), text, t("Reveal"))) return;
    // Meanwhile, a co-host may have set it running again.
    const now = tables(prompter).find(({ id }) => id === game.id);
    if (now) await store.record(log, { kind: "reveal", game: now.id, deal: now.table.deal?.id });
  }
  const first = cues(log.evening).find(({ about }) => about === game.id);
  if (first) await prompter.goTo(first);
}

/** Offered at the letter, and after each table's last couple. */
export function Seal({ prompter }: Prompted) {
  const { act, romance, step, count } = prompter.cues[prompter.at];
  const game = tables(prompter).find((game) => !isRevealed(game));
  if (!game || act !== "lovers" || (romance && step < count - 1)) return null;
  return (
    <Button icon="eye" class="wide" onTap={() => unseal(prompter, game)}>
      {romance ? t("Reveal another table") : t("Reveal who loved whom")}
    </Button>
  );
}

/** With several tables, the host chooses which. */
export function SealRows({ prompter }: Prompted) {
  const games = tables(prompter);
  if (games.length < 2 || prompter.cues[prompter.at].act !== "lovers") return null;
  return (
    <Rows>
      {games.map((game) => (
        <Row
          key={game.id}
          title={titleOf(game)}
          detail={isRevealed(game) ? t("Revealed") : t("Still secret")}
          icon={isRevealed(game) ? "eye" : "lock"}
          onTap={() => unseal(prompter, game)}
        />
      ))}
    </Rows>
  );
}
