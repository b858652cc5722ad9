// Inviting a co-host for one evening, or a captain for one table, and taking that back.

import { useEffect, useState } from "preact/hooks";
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
import { areYouSure, guarded } from "../../ui/messages.ts";
import { NameChips } from "../../ui/names.tsx";
import { back, draft, go, replace, revise } from "../../ui/router.ts";
import { Row, Rows, RowText } from "../../ui/rows.tsx";
import { Notice, Section } from "../../ui/text.tsx";
import { type Invitation, InvitationCard, invite } from "../settings/index.ts";
import { type Borrower, captainsOf, endLoan, hasCaptains, useBorrowers } from "./delegations.ts";

/** A row that says "Invite" opens its page on the code. */
type Draft = { invite: boolean };

export function HelperRows({ log }: { log: Log }) {
  const [borrowers] = useBorrowers(log);
  const page = toEvening(log, "helpers");
  return (
    <>
      <Row
        title={t("Invite a co-host")}
        icon="phone"
        onTap={() => go<Draft>(page, { invite: true })}
      />
      {(borrowers.length > 0 || log.evening.running().filter(hasCaptains).length > 1) && (
        <Row title={t("Co-hosts and captains")} icon="people" to={page} />
      )}
    </>
  );
}

export function CaptainRow({ place }: At) {
  const [borrowers] = useBorrowers(place.log);
  const captain = captainLine(place.log, place.game, borrowers);
  return (
    <Row
      title={captain || t("Invite a captain")}
      detail={!captain && t("Let someone keep this table’s score on their own phone")}
      icon="phone"
      onTap={() => replace<Draft>(place.address("captain"), { invite: !captain })}
    />
  );
}

function useInvitation(scope: { evening: string; game?: string }) {
  const { laptop } = usePhone();
  const [invitation, setInvitation] = useState<Invitation>();
  const ask = fromTheLaptop(laptop, () => invite(laptop, scope).then(setInvitation));
  useEffect(() => {
    if (!draft<Draft>().invite) return;
    revise<Draft>({ invite: false }); // Or coming back here would show a code that nobody asked for.
    if (laptop.link === "online") guarded(ask)();
  }, []);
  return { invitation, ask, hide: () => setInvitation(undefined) };
}

export function HelpersPage({ log }: { log: Log }) {
  const { laptop } = usePhone();
  const [borrowers, refresh] = useBorrowers(log);
  const { invitation, ask, hide } = useInvitation({ evening: log.id });
  const withCaptain = (game: Game) => borrowers.some((each) => each.game === game.id);
  const running = log.evening.running().filter(hasCaptains);
  const shown = new Set(running.flatMap((game) => captainsOf(log, game, borrowers)));
  const past = [...log.evening.games.values()].filter((game) =>
    withCaptain(game) && captainsOf(log, game, borrowers).some((each) => !shown.has(each))
  );
  const cohosts = borrowers.filter(({ game }) => !game);
  const ended = () => (hide(), refresh());
  return (
    <Page
      title={t("Co-hosts and captains")}
      back={() => back(toEvening(log, "guests"))}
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
  const { invitation, ask, hide } = useInvitation({ evening: log.id, game: game.id });
  const [captains, name] = [captainsOf(log, game, borrowers), namer(log.evening)];
  // Until it is named, a device goes by its system and its browser.
  const nameless = captains.find(({ label }) => label.includes(" · "));
  const call = async (guest: string) => {
    await laptop.call("POST", `devices/${nameless?.device}`, { body: { label: name(guest) } });
    await refresh();
  };
  const ended = () => (hide(), refresh());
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
