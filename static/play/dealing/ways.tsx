// Every way to deal a game, and who has seen the current deal.

import { inkMark } from "../../core/evening/views/stamp.ts";
import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { t } from "../../ui/language.ts";
import { NameChips } from "../../ui/names.tsx";
import { back } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import type { At } from "../screen.ts";
import { MovedNotice } from "../slips/address.tsx";
import { SlipRows } from "../slips/slips.tsx";
import { dealAgain } from "./again.ts";
import { lastInked } from "./known.ts";
import { dealBy, pass } from "./pass.tsx";
import { Stamp } from "./secret.tsx";
import { audience, dealerOf, inkSheet, seenCount, slipsFit, unseen } from "./status.ts";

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
  if (place.state.over || !dealerOf(place).size(place.state)) {
    return <p class="lead">{t("There is nothing secret to deal at this point of the game.")}</p>;
  }
  const { Prepare } = place.screen;
  const ways = [
    <Row
      key="slips"
      title={t("Deal to the slips")}
      detail={t("Guests scan their slip once. It needs the Wi-Fi.")}
      icon="qr"
      onTap={() => dealBy(place, "slips")}
    />,
    <Row
      key="phone"
      title={t("Deal and pass the phone")}
      detail={t("Each guest looks in turn. It needs nothing else.")}
      icon="phone"
      onTap={() => dealBy(place, "phone")}
    />,
  ];
  return (
    <>
      <Section title={t("The app deals")}>
        <Rows>{slipsFit(place) ? ways : ways.reverse()}</Rows>
      </Section>
      <Section title={t("You deal, and the app knows no secret")}>
        {Prepare && <Prepare place={place} />}
        {!place.log.isPart && (
          <Rows>
            <Row
              title={t("Print sealed roles for a hat")}
              detail={t("Nameless, and drawn again each round")}
              icon="print"
              onTap={inkSheet(place)}
            />
          </Rows>
        )}
      </Section>
    </>
  );
}

function HandOut({ place }: At) {
  const waiting = unseen(place);
  const { EACH_ROUND, size } = dealerOf(place);
  const { deal } = place.table;
  return (
    <>
      <div class="stack close">
        <Stamp place={place} />
        <p class="hint">
          {t(
            "This sign changes whenever the roles may have. Say it aloud: a guest whose page shows another sign is looking at an old role.",
          )}
        </p>
        {deal && lastInked(place.game) && (
          <p class="hint">
            {t("Sealed roles count if they are marked {mark}. Only a new deal changes that mark.", {
              mark: inkMark(deal.id),
            })}
          </p>
        )}
      </div>
      <Section title={t("Show everyone their role")}>
        <Rows>
          {waiting.length > 0 && (
            <Row
              title={t("Pass the phone")}
              detail={t("To those who have not seen their role")}
              icon="phone"
              onTap={() => pass(place)}
            />
          )}
          <SlipRows log={place.log} />
          {!EACH_ROUND && (
            <Row
              title={t("Print sealed roles")}
              detail={t("The role is folded inside. No network is needed.")}
              icon="pen"
              onTap={inkSheet(place)}
            />
          )}
          {size(place.state) > 0 && (
            <Row
              title={deal ? t("Deal again") : t("Let the app deal")}
              icon="cards"
              onTap={() => dealAgain(place)}
            />
          )}
        </Rows>
      </Section>
      <Section title={seenCount(place)}>
        <p class="hint">{t("Tap someone to hand them this phone. The story notes each look.")}</p>
        <NameChips
          of={audience(place)}
          name={place.guestName}
          detail={(guest) => waiting.includes(guest) ? t("Not yet") : t("Has seen it")}
          pressed={(guest) => !waiting.includes(guest)}
          onTap={(guest) => pass(place, [guest])}
        />
      </Section>
    </>
  );
}
