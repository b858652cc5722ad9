// The guests whom one guest must never be paired with.

import { useContext } from "preact/hooks";
import { Screens } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { namer } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { listed, t } from "../../ui/language.ts";
import { NameChips } from "../../ui/names.tsx";
import { back, go, path } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Question } from "../../ui/text.tsx";
import { InGame, type OneGuest } from "./particulars.tsx";

/** The draft of a guest's screen. */
export interface Choosing {
  apart: boolean;
}

function keptFrom({ log: { evening }, guest }: OneGuest): string[] {
  const pairs = [...evening.guests.apart.values()].filter((pair) => pair.includes(guest.id));
  return pairs.flat().filter((id) => id !== guest.id);
}

/** It names nobody: this screen is also opened with the guest there, to show them their code. */
export function KeptApart() {
  return (
    <Rows>
      <Row
        title={t("Keep apart")}
        detail={t("Guests never to pair with this one. Only hosts see it.")}
        icon="lock"
        onTap={() => go<Choosing>(path(), { apart: true })}
      />
    </Rows>
  );
}

export function ApartPage({ log, guest }: OneGuest) {
  const [{ store }, screens, { evening }] = [usePhone(), useContext(Screens), log];
  const [name, kept] = [namer(evening), keptFrom({ log, guest })];
  const others = [...evening.guests.values()]
    .filter(({ id, status }) => id !== guest.id && (status !== "removed" || kept.includes(id)));
  const toggle = (other: string) =>
    store.record(log, { kind: "apart", guests: [guest.id, other], apart: !kept.includes(other) });
  const risks = [...evening.running(), ...evening.prepared()].flatMap((game) =>
    (screens[game.rules].pairing?.risks(game.table, evening, name) ?? [])
      .filter(({ guests }) => guests.includes(guest.id))
      .map(({ text }) => <InGame key={game.id + text} log={log} game={game} text={text} />)
  );
  const close = () => back(path());
  return (
    <Page
      title={name(guest.id)}
      back={close}
      actions={
        <>
          <p class="verdict" aria-live="polite">
            {kept.length > 0 && t("Kept apart: {names}.", { names: listed(kept.map(name)) })}
            {risks.length > 0 && ` ${t("A game under way may pair them: see above.")}`}
          </p>
          <Button look="primary" onTap={close}>{t("That’s all")}</Button>
        </>
      }
    >
      {risks}
      <Question question={t("Keep apart from whom?")}>
        <p class="hint">
          {t(
            "The app will not make them spouses or lovers. Nobody is told, and nothing is printed.",
          )}
        </p>
        <NameChips
          of={others.map(({ id }) => id)}
          name={name}
          pressed={(id) => kept.includes(id)}
          onTap={toggle}
        />
      </Question>
    </Page>
  );
}
