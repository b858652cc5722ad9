// Inviting a co-host for one evening, or a captain for one table, and taking that back.

import { useState } from "preact/hooks";
import type { Game } from "../../core/evening/game.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening, toGame } from "../../core/util/addresses.ts";
import { company } from "../../play/presence.ts";
import type { At } from "../../play/screen.ts";
import { offerNewSlips } from "../../play/slips/replacing.ts";
import { Button } from "../../ui/button.tsx";
import { fromTheLaptop, whyNoLaptop } from "../../ui/frame/laptop.tsx";
import { namer, titleOf } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { listed, t } from "../../ui/language.ts";
import { areYouSure } from "../../ui/messages.ts";
import { NameChips } from "../../ui/names.tsx";
import { back } from "../../ui/router.ts";
import { Row, Rows, RowText } from "../../ui/rows.tsx";
import { Notice, Section } from "../../ui/text.tsx";
import { type Invitation, InvitationCard, invite } from "../settings/index.ts";
import { type Borrower, captainsOf, endLoan, hasCaptains, useBorrowers } from "./delegations.ts";

export function HelpersRow({ log }: { log: Log }) {
  return <Row title={t("Co-hosts and captains")} icon="phone" to={toEvening(log, "helpers")} />;
}

export function HelpersPage({ log }: { log: Log }) {
  const { laptop } = usePhone();
  const [borrowers, refresh] = useBorrowers(log);
  const [invitation, setInvitation] = useState<Invitation>();
  const ask = fromTheLaptop(laptop, () => invite(laptop, { evening: log.id }).then(setInvitation));
  const withCaptain = (game: Game) => borrowers.some((each) => each.game === game.id);
  const running = log.evening.running().filter(hasCaptains);
  const shown = new Set(running.flatMap((game) => captainsOf(log, game, borrowers)));
  const past = [...log.evening.games.values()].filter((game) =>
    withCaptain(game) && captainsOf(log, game, borrowers).some((each) => !shown.has(each))
  );
  const cohosts = borrowers.filter(({ game }) => !game);
  const ended = () => (setInvitation(undefined), refresh());
  return (
    <Page
      title={t("Co-hosts and captains")}
      back={() => back(toEvening(log))}
      actions={<Button look="primary" icon="plus" onTap={ask}>{t("Invite a co-host")}</Button>}
    >
      <OutOfReach />
      {invitation && (
        <InvitationCard
          invitation={invitation}
          text={t(
            "Have your co-host scan this within 15 minutes. It opens all of this evening, and no other.",
          )}
        />
      )}
      <Section title={t("Co-hosts")}>
        <p class="hint">{t("A co-host runs this whole evening with you, from their own phone.")}</p>
        <Borrowers log={log} borrowers={cohosts} onEnd={ended} />
      </Section>
      <Section title={t("Captains")}>
        <p class="hint">
          {t("A captain deals and keeps the score at one table, and sees no other.")}
        </p>
        <Rows>
          {[...running, ...past].map((game) => (
            <Row
              key={game.id}
              title={titleOf(game)}
              detail={laptop.link === "online" && captainLine(log, game, borrowers) ||
                t("Choose a captain")}
              icon="people"
              to={toGame(log, game, "captain")}
            />
          ))}
        </Rows>
      </Section>
    </Page>
  );
}

/** Empty if the table has none. */
export function captainLine(log: Log, game: Game, borrowers: Borrower[]): string {
  const labels = captainsOf(log, game, borrowers).map(({ label }) => label);
  return labels.length ? t("Captain: {what}", { what: listed(labels) }) : "";
}

export function CaptainPage({ place: { log, game, phone: { laptop } } }: At) {
  const [borrowers, refresh] = useBorrowers(log);
  const [invitation, setInvitation] = useState<Invitation>();
  const [captains, name] = [captainsOf(log, game, borrowers), namer(log.evening)];
  // Until it is named, a device goes by its system and its browser.
  const nameless = captains.find(({ label }) => label.includes(" · "));
  const call = async (guest: string) => {
    await laptop.call("POST", `devices/${nameless?.device}`, { body: { label: name(guest) } });
    await refresh();
  };
  const scope = { evening: log.id, game: game.id };
  const ask = fromTheLaptop(laptop, () => invite(laptop, scope).then(setInvitation));
  const ended = () => (setInvitation(undefined), refresh());
  return (
    <Page
      title={titleOf(game)}
      back={() => back(toGame(log, game))}
      actions={<Button look="primary" icon="plus" onTap={ask}>{t("Invite a captain")}</Button>}
    >
      <OutOfReach />
      <Borrowers log={log} borrowers={captains} onEnd={ended} />
      {nameless && !log.header.lent && (
        <Section title={t("Who has this phone?")}>
          <NameChips of={company(log.evening, game.table)} name={name} onTap={call} />
        </Section>
      )}
      {invitation
        ? (
          <InvitationCard
            invitation={invitation}
            text={t(
              "Have the captain scan this within 15 minutes. It opens this table and its rematches, and nothing else.",
            )}
          />
        )
        : (
          <p class="hint">
            {t("A captain deals and keeps the score at one table, and sees no other.")}
          </p>
        )}
    </Page>
  );
}

function OutOfReach() {
  const { laptop } = usePhone();
  return laptop.link === "online" ? null : <Notice text={whyNoLaptop(laptop)} />;
}

function Borrowers(
  { log, borrowers, onEnd }: { log: Log; borrowers: Borrower[]; onEnd(): unknown },
) {
  const phone = usePhone();
  const takeBack = async ({ device, label, game }: Borrower) => {
    const text = t("That phone erases its copy. What it has not sent yet will not count.");
    if (
      !(await areYouSure(
        t("Take it back from “{name}”?", { name: label }),
        text,
        t("Take it back"),
      ))
    ) return;
    await endLoan(phone, log, device, game);
    await onEnd();
    if (!game) await offerNewSlips(phone, [log]); // A captain never had them.
  };
  const isCohost = log.header.lent?.rank === "cohost";
  return (
    <Rows>
      {borrowers.map((each) => (
        <li key={`${each.device} ${each.game}`} class="device">
          <RowText title={each.label} detail={each.current && t("This device")} />
          {(each.game || !isCohost) && (
            <Button look="danger" onTap={() => takeBack(each)}>{t("Take it back")}</Button>
          )}
        </li>
      ))}
    </Rows>
  );
}
