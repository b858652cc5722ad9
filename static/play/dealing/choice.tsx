// The question of how roles are given, and what each answer does.

import { type Way, WAYS } from "../../core/evening/kinds.ts";
import { Page } from "../../ui/frame/page.tsx";
import type { IconName } from "../../ui/icons.tsx";
import { t } from "../../ui/language.ts";
import { back, moveAfter } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Question } from "../../ui/text.tsx";
import type { At, Place } from "../screen.ts";
import { mayDeal } from "./again.ts";
import { pass } from "./pass.tsx";
import { setWay, wayOf } from "./way.ts";

export function wordsFor(way: Way): { title: string; detail: string; icon: IconName } {
  switch (way) {
    case "cards":
      return { title: t("Our own cards"), detail: t("You deal them by hand"), icon: "cards" };
    case "phones":
      return {
        title: t("Everyone’s phone"),
        detail: t("Each guest scans a code, and sees their role"),
        icon: "qr",
      };
    case "pass":
      return { title: t("Pass my phone"), detail: t("Each guest looks in turn"), icon: "phone" };
    case "paper":
      return { title: t("Paper"), detail: t("Sealed roles, to print and hand out"), icon: "print" };
  }
}

/** Whether the app shuffles each round. On paper, a round's roles are drawn from a hat. */
export const isOnScreen = (way: Way | null) => way === "phones" || way === "pass";

/** Deals a round, and starts the phone on its way round if that is how roles are given. */
export async function dealRound(place: Place, way = wayOf(place)): Promise<void> {
  if (!(await mayDeal(place))) return;
  await moveAfter(place.deal(), () => way === "pass" && pass(place.now()));
}

/** For a round that waits for its roles: one tap answers, and deals them. */
export async function chooseAndDeal(place: Place, way: Way): Promise<void> {
  await Promise.all([setWay(place, way), isOnScreen(way) && dealRound(place, way)]);
}

export function WayQuestion({ place, onChoose }: At & { onChoose(way: Way): unknown }) {
  const current = wayOf(place);
  return (
    <Question question={t("How are roles given?")}>
      <Rows>
        {waysFor(place).map((way) => (
          <Row
            key={way}
            {...wordsFor(way)}
            {...way === current && { icon: "check", detail: t("Your choice so far") }}
            onTap={() => onChoose(way)}
          />
        ))}
      </Rows>
      <p class="hint">{t("This holds for the whole evening. You can change it.")}</p>
    </Question>
  );
}

/** A captain cannot print for a hat. */
export function waysFor({ log }: Place): Way[] {
  return WAYS.filter((way) => way !== "paper" || !log.isPart);
}

export function WayRow({ place }: At) {
  const way = wayOf(place);
  return (
    <Row
      title={t("How roles are given")}
      detail={way ? wordsFor(way).title : t("Not chosen yet")}
      icon="swap"
      to={place.address("way")}
    />
  );
}

/** Roles that are dealt stay as they are. */
export function WayPage({ place }: At) {
  const close = () => back(place.address());
  return (
    <Page title={t("The deal")} back={close}>
      <WayQuestion place={place} onChoose={(way) => moveAfter(setWay(place, way), close)} />
    </Page>
  );
}
