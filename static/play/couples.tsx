// Couples and family: who starts married, and who is kept apart. It holds for the whole evening.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Pair } from "../core/rules/fields.ts";
import type { Log } from "../core/store/log.ts";
import { Button, type Tap } from "../ui/button.tsx";
import { namer } from "../ui/frame/names.ts";
import { Page } from "../ui/frame/page.tsx";
import { usePhone } from "../ui/frame/phone.ts";
import { t, tn } from "../ui/language.ts";
import { NameChips } from "../ui/names.tsx";
import { back, draft, go, path } from "../ui/router.ts";
import { Row, Rows, RowText, Toggle } from "../ui/rows.tsx";
import { Section } from "../ui/text.tsx";
import { couplesProposed, spousesAmong } from "./spouses.ts";

type Tie = "married" | "apart";
type Draft = { tie: Tie };

interface Among {
  log: Log;
  guests: readonly string[];
}

function countCouples({ log, guests }: Among): string | false {
  const { length } = spousesAmong(log.evening, guests);
  return length > 0 && tn("{count} couple starts married", "{count} couples start married", length);
}

/** Others see this row, so it never says that anyone is kept apart. */
export function CouplesRow({ onTap, ...among }: Among & { onTap: Tap }) {
  const { length } = couplesProposed(among.log.evening, among.guests);
  const proposal = length > 0 &&
    tn(
      "{count} couple on your list could start married",
      "{count} couples on your list could start married",
      length,
    );
  const detail = [countCouples(among), proposal].filter(Boolean).join(" · ") ||
    t("Optional: real couples, siblings and exes");
  return <Row title={t("Couples and family")} detail={detail} icon="rings" onTap={onTap} />;
}

export function CouplesPage(
  { close, children, ...among }: Among & { close: Tap; children?: ComponentChildren },
) {
  const { tie } = draft<Draft>();
  if (tie) return <PairsPage {...among} tie={tie} />;
  const open = (tie: Tie) => () => go<Draft>(path(), { ...draft<Draft>(), tie });
  return (
    <Page
      title={t("Couples and family")}
      back={close}
      actions={<Button look="primary" onTap={close}>{t("Done")}</Button>}
    >
      <Proposed {...among} />
      <Rows>
        <Row
          title={t("Who starts married")}
          detail={countCouples(among) || t("The other couples are drawn at random")}
          icon="rings"
          onTap={open("married")}
        />
        <Row
          title={t("Who is kept apart")}
          detail={t("A brother and sister, or exes. Only hosts see it.")}
          icon="lock"
          onTap={open("apart")}
        />
      </Rows>
      {children}
    </Page>
  );
}

/** Those who were written as a couple in a guest list. */
function Proposed({ log, guests }: Among) {
  const [{ store }, { evening }] = [usePhone(), log];
  const [open, married] = [couplesProposed(evening, guests), spousesAmong(evening, guests)];
  const isIn = (pairs: Pair[], pair: Pair) => pairs.some((each) => `${each}` === `${pair}`);
  const shown = [...evening.guests.proposed.values()]
    .filter((pair) => isIn([...open, ...married], pair));
  const set = (pairs: Pair[], married: boolean) =>
    store.record(log, ...pairs.map((guests) => ({ kind: "married", guests, married } as const)));
  if (!shown.length) return null;
  return (
    <Section title={t("Couples on your list")}>
      {shown.map((pair) => (
        <Toggle
          key={pair.join()}
          title={guests.filter((guest) => pair.includes(guest)).map(namer(evening)).join(" & ")}
          detail={isIn(married, pair) ? t("They start married") : t("Drawn like the others")}
          on={isIn(married, pair)}
          onChange={(on) => set([pair], on)}
        />
      ))}
      {open.length > 1 && (
        <Button onTap={() => set(open, true)}>{t("They all start married")}</Button>
      )}
    </Section>
  );
}

function PairsPage({ log, guests, tie }: Among & Draft) {
  const [{ store }, name] = [usePhone(), namer(log.evening)];
  const [first, setFirst] = useState("");
  const isMarriage = tie === "married";
  const pairs = isMarriage
    ? spousesAmong(log.evening, guests)
    : [...log.evening.guests.apart.values()].filter((pair) =>
      pair.every((id) => guests.includes(id))
    );
  const set = (guests: Pair, on: boolean) =>
    store.record(
      log,
      isMarriage ? { kind: "married", guests, married: on } : { kind: "apart", guests, apart: on },
    );
  const tap = (guest: string) => {
    setFirst(first ? "" : guest);
    if (first && first !== guest) return set([first, guest], true);
  };
  const close = () => back(path());
  return (
    <Page
      title={isMarriage ? t("Who starts married") : t("Who is kept apart")}
      back={close}
      actions={<Button look="primary" onTap={close}>{t("Done")}</Button>}
    >
      <p class="lead">
        {isMarriage
          ? t("Tap two spouses, then the next two.")
          : t("Tap two guests who must never be spouses or lovers.")}
      </p>
      <NameChips
        of={guests.filter((guest) => !isMarriage || !pairs.flat().includes(guest))}
        name={name}
        pressed={(guest) => guest === first}
        onTap={tap}
        small
      />
      <div aria-live="polite">
        {pairs.length > 0 && (
          <Rows>
            {pairs.map((pair) => (
              <li key={pair.join()} class="row">
                <RowText title={pair.map(name).join(isMarriage ? " & " : " · ")} />{" "}
                <span>
                  <Button look="quiet" onTap={() => set(pair, false)}>{t("Remove")}</Button>
                </span>
              </li>
            ))}
          </Rows>
        )}
      </div>
    </Page>
  );
}
