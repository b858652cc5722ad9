// The organiser plays too: they say once which guest they are, and can then see that one role.

import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { t } from "../../ui/language.ts";
import { NameChips } from "../../ui/names.tsx";
import { back, draft, revise } from "../../ui/router.ts";
import { Empty, Question } from "../../ui/text.tsx";
import { pickingNamer } from "../latecomer.tsx";
import type { At, Place } from "../screen.ts";
import { BeingChecked } from "./card.tsx";
import { SecretPage } from "./secret.tsx";
import { holderOfPhone, isBeingChecked } from "./status.ts";

type Draft = { changing: boolean };

export function MyRolePage({ place }: At) {
  const { evening, table, guestName, phone: { store, preferences } } = place;
  const page = { title: t("My role"), back: () => back(place.address()), busy: true };
  const { isPart } = place.log;
  const me = holderOfPhone(place);
  if (!me || draft<Draft>().changing) {
    const become = async (guest: string) => {
      if (guest !== me) {
        const holding = { phone: preferences.phoneId, guest };
        await store.record(
          place.log,
          isPart
            ? { kind: "captain", game: place.game.id, ...holding }
            : { kind: "host", ...holding },
        );
      }
      revise<Draft>({ changing: false });
    };
    return (
      <Page {...page}>
        <Question question={t("Which guest are you?")}>
          <p class="hint">
            {t("This phone will show that guest’s role and no other. The story notes your answer.")}
          </p>
          <NameChips
            of={evening.listed().map(({ id }) => id)}
            name={pickingNamer(place)}
            onTap={become}
          />
        </Question>
      </Page>
    );
  }
  const change = (
    <Button look="quiet" onTap={() => revise<Draft>({ changing: true })}>
      {t("I am not {name}", { name: guestName(me) })}
    </Button>
  );
  const seat = table.seatOf(me);
  if (seat === null || !table.role(seat) || table.state.over) {
    return (
      <Page {...page}>
        <Empty
          title={t("No role for now")}
          text={t("Your role shows here while you play in a game that has been dealt.")}
        />
        {change}
      </Page>
    );
  }
  if (isBeingChecked(table)) {
    return (
      <Page {...page}>
        <BeingChecked />
      </Page>
    );
  }
  return (
    <SecretPage
      {...page}
      place={place}
      seat={seat}
      onLook={() => noteLook(place.now(), me, seat)}
    >
      {change}
    </SecretPage>
  );
}

/** Once for each deal and seat, whoever the phone says that it is: it could say otherwise later. */
async function noteLook(place: Place, guest: string, seat: string): Promise<void> {
  const { mark, notes } = place.game;
  const { deal } = place.table;
  const noted = notes.some(({ entry, step, deal: about }) =>
    entry.kind === "look" && entry.own && about === deal?.id &&
    step.table.seatOf(entry.guest) === seat
  );
  if (deal && !noted) await place.note({ kind: "look", stage: "shown", own: true, guest, mark });
}
