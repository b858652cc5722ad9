// Whether the rematch that two phones started is one game.

import { useContext, useEffect, useState } from "preact/hooks";
import { movesOf } from "../../core/conflicts/changes.ts";
import {
  keep,
  type Kept,
  merge,
  proposeKept,
  type Rematches,
} from "../../core/conflicts/rematches.ts";
import { settledGame } from "../../core/conflicts/settling.ts";
import type { Game } from "../../core/evening/game.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening, toGame } from "../../core/util/addresses.ts";
import { Screens } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { shortNamer, titleOf } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { listed, t } from "../../ui/language.ts";
import { toast } from "../../ui/messages.ts";
import { replace, up } from "../../ui/router.ts";
import { Bullets, Empty, Section } from "../../ui/text.tsx";
import { ClashCase, takeBack, tell } from "./clash.tsx";

/** In place of a game that is held. If it gives way to the other phone's, it leads there. */
export function HeldGamePage({ log, id }: { log: Log; id: string }) {
  const kept = log.outbox.some(({ entry }) => entry.id === id) ? undefined : settledGame(log)?.id;
  useEffect(() => {
    if (kept) replace(toGame(log, { id: kept }));
  }, [kept]);
  return (
    <Page title={log.evening.name} back={() => up(toEvening(log))}>
      {!kept && (
        <Empty title={t("This game is on hold")} text={t("It goes on once you have decided.")} />
      )}
    </Page>
  );
}

export function RematchCase({ log, rematches }: { log: Log; rematches: Rematches }) {
  const phone = usePhone();
  const { theirs, mine, clash } = rematches;
  const best = proposeKept(rematches);
  const proposed = best === "mine" && log.isPart ? "theirs" : best; // A captain puts no game away.
  const [isOne, setIsOne] = useState(proposed !== "both");
  const choice = (kept: Kept, label: string) => {
    const settle = async () => {
      await keep(phone.store, log, rematches, kept);
      if (kept === "theirs") toast(t("Discarded."), { undo: () => takeBack(phone, log) });
      else toast(kept === "mine" ? t("The other phone’s game is removed.") : t("Settled."));
    };
    const look = kept === proposed && !(clash && isOne) ? "primary" : undefined;
    return <Button look={look} onTap={settle}>{label}</Button>;
  };
  const both = choice("both", t("They are two games"));
  if (clash && isOne) {
    return (
      <ClashCase
        log={log}
        clash={clash}
        intro={t("Another phone started this rematch too. It counts as one game.")}
        save={(proposal) => merge(phone.store, log, rematches, clash, proposal)}
      >
        {both}
      </ClashCase>
    );
  }
  return (
    <Section title={`${log.evening.name} · ${titleOf(theirs)}`}>
      <p>{t("Another phone started this rematch too. Is it one game, or two?")}</p>
      <Summary log={log} game={theirs} title={t("From the other phone")} />
      <Summary log={log} game={mine} title={t("From this phone")} />
      <div class="stack close">
        {clash ? <Button onTap={() => setIsOne(true)}>{t("It is one game")}</Button> : (
          <>
            {choice("theirs", t("Keep only the other phone’s"))}
            {!log.isPart && choice("mine", t("Keep only this phone’s"))}
          </>
        )}
        {both}
      </div>
    </Section>
  );
}

function Summary({ log, game, title }: { log: Log; game: Game; title: string }) {
  const teller = { screen: useContext(Screens)[game.rules], guestName: shortNamer(log.evening) };
  const names = listed(game.done[0].table.state.players.map(teller.guestName));
  const moves = movesOf(game).map((moved) => tell(teller, moved));
  return (
    <div class="notice">
      <h3 class="rubric">{title}</h3>
      <p>{names}</p>
      {moves.length ? <Bullets lines={moves} /> : <p class="hint">{t("Nothing was played.")}</p>}
      {game.shelved && <p class="hint">{t("The game is removed.")}</p>}
    </div>
  );
}
