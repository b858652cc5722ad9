// Every way to deal a game, and who has seen the current deal.

import { inkMark } from "../../core/evening/views/stamp.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { t } from "../../ui/language.ts";
import { back } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import type { At } from "../screen.ts";
import { MovedNotice } from "../slips/address.tsx";
import { SlipRows } from "../slips/slips.tsx";
import { dealAgain } from "./again.ts";
import { chooseAndDeal, isOnScreen, WayQuestion, WayRow } from "./choice.tsx";
import { lastInked } from "./known.ts";
import { ByHand } from "./offer.tsx";
import { pass } from "./pass.tsx";
import { audience, dealerOf, inkSheet, unseen } from "./status.ts";
import { Ticks } from "./ticks.tsx";
import { wayOf } from "./way.ts";

export function WaysPage({ place }: At) {
  const close = () => back(place.address());
  const dealt = audience(place).length > 0 && !place.state.over;
  return (
    <Page
      title={t("The deal")}
      back={close}
      actions={<Button look="primary" onTap={close}>{t("Back to the game")}</Button>}
    >
      <MovedNotice log={place.log} />
      {dealt ? <HandOut place={place} /> : <Choose place={place} />}
    </Page>
  );
}

function Choose({ place }: At) {
  const [{ EACH_ROUND, size }, way] = [dealerOf(place), wayOf(place)];
  if (place.state.over || !size(place.state)) {
    return (
      <>
        <p class="lead">{t("There is nothing secret to deal at this point of the game.")}</p>
        <Rows>
          <WayRow place={place} />
        </Rows>
      </>
    );
  }
  if (!EACH_ROUND) {
    return (
      <Rows>
        <Row title={t("Let the app deal")} icon="cards" onTap={() => dealAgain(place)} />
        <WayRow place={place} />
      </Rows>
    );
  }
  return (
    <>
      <WayQuestion place={place} onChoose={(chosen) => chooseAndDeal(place, chosen)} />
      {way && !isOnScreen(way) && <ByHand place={place} />}
    </>
  );
}

function HandOut({ place }: At) {
  const { EACH_ROUND, size } = dealerOf(place);
  const { deal } = place.table;
  return (
    <>
      {deal && lastInked(place.game) && (
        <p class="hint">
          {t("Sealed roles count if they are marked {mark}. Only a new deal changes that mark.", {
            mark: inkMark(deal.id),
          })}
        </p>
      )}
      <Section title={t("Show everyone their role")}>
        <Rows>
          {unseen(place).length > 0 && <PassRow place={place} />}
          {wayOf(place) === "phones" && !place.log.isPart && (
            <Row title={t("The welcome code")} icon="door" to={toEvening(place.log, "door")} />
          )}
          <SlipRows log={place.log} />
          {!EACH_ROUND && <SealedRolesRow place={place} />}
          {size(place.state) > 0 && (
            <Row
              title={deal ? t("Deal again") : t("Let the app deal")}
              icon="cards"
              onTap={() => dealAgain(place)}
            />
          )}
          <WayRow place={place} />
        </Rows>
      </Section>
      <Ticks place={place} />
    </>
  );
}

export function PassRow({ place }: At) {
  return (
    <Row
      title={t("Pass the phone")}
      detail={t("To those who have not seen their role")}
      icon="phone"
      onTap={() => pass(place)}
    />
  );
}

export function SealedRolesRow({ place }: At) {
  return (
    <Row
      title={t("Print sealed roles")}
      detail={t("The role is folded inside. No network is needed.")}
      icon="pen"
      onTap={inkSheet(place)}
    />
  );
}
