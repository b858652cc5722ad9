// What the host may say of one guest: their language, a hint, and whether they are a child.

import type { Draft } from "../../core/evening/kinds.ts";
import { MAX_NAME, newName } from "../../core/evening/entry.ts";
import type { Guest } from "../../core/evening/guests.ts";
import type { Game } from "../../core/evening/game.ts";
import { attempt, Refusal } from "../../core/rules/fields.ts";
import type { Log } from "../../core/store/log.ts";
import { toGame } from "../../core/util/addresses.ts";
import { isTooYoung } from "../../play/elsewhere.ts";
import { playing } from "../../play/presence.ts";
import { tellTooYoung } from "../../play/warnings.tsx";
import { Button } from "../../ui/button.tsx";
import { Chip, Chips } from "../../ui/chips.tsx";
import { TextForm } from "../../ui/fields.tsx";
import { namer, tidy, titleOf } from "../../ui/frame/names.ts";
import { usePhone } from "../../ui/frame/phone.ts";
import { listed, pack, t } from "../../ui/language.ts";
import { complain, toast } from "../../ui/messages.ts";
import { go } from "../../ui/router.ts";
import { Toggle } from "../../ui/rows.tsx";
import { Notice, Section } from "../../ui/text.tsx";

export interface OneGuest {
  log: Log;
  guest: Guest;
}

export function Particulars({ log, guest }: OneGuest) {
  const { store } = usePhone();
  const { evening } = log;
  const set = (change: Draft<"hint" | "language" | "child", "guest">) =>
    store.record(log, { ...change, guest: guest.id });
  const setHint = async (typed: string) => {
    const hint = tidy(typed);
    if (hint && attempt(() => newName(hint)) instanceof Refusal) {
      return complain(
        t("A hint is plain text, of {limit} characters at most.", { limit: MAX_NAME }),
      );
    }
    if (hint !== guest.hint) await set({ kind: "hint", hint });
    toast(hint ? t("The hint will show on secret cards.") : t("There is no hint for this guest."));
  };
  const forAdults = Object.values(pack.games).filter((about) => !about.for_children);
  const misplaced = [...evening.running(), ...evening.prepared()].filter(({ rules, table }) =>
    isTooYoung(evening, guest.id, rules) && playing(table).includes(guest.id)
  );
  return (
    <>
      <Section title={t("Their language")}>
        <p class="hint">
          {t("If it is not yours: for their slips, and for this phone when it is passed to them.")}
        </p>
        <Chips>
          {Object.entries(pack.languages).map(([code, label]) => (
            <Chip
              key={code}
              label={label}
              pressed={code === guest.language}
              onTap={() => set({ kind: "language", language: code === guest.language ? "" : code })}
            />
          ))}
        </Chips>
      </Section>
      <Section title={t("For those who have not met them")}>
        <p class="hint">
          {t(
            "A few words, such as “Tom’s cousin”, shown with their name on other guests’ secret cards.",
          )}
        </p>
        <TextForm
          key={guest.hint}
          label={t("Hint")}
          action={t("Save the hint")}
          value={guest.hint}
          onSubmit={setHint}
        />
      </Section>
      <Toggle
        title={t("Child")}
        detail={t("The app leaves children out of: {games}.", {
          games: listed(forAdults.map(({ title }) => title)),
        })}
        on={guest.child}
        onChange={(child) => set({ kind: "child", child: child })}
      />
      {misplaced.map((game) => (
        <InGame
          key={game.id}
          log={log}
          game={game}
          text={`${tellTooYoung(namer(evening)(guest.id), game.rules)} ${
            t("Someone else can take over that seat.")
          }`}
        />
      ))}
    </>
  );
}

/** What was just said of a guest comes too late for a game under way. */
export function InGame({ log, game, text }: { log: Log; game: Game; text: string }) {
  return (
    <Notice alarm text={text}>
      <Button onTap={() => go(toGame(log, game))}>{titleOf(game)}</Button>
    </Notice>
  );
}
