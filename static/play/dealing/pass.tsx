// Passing the phone: a guest says who they are, then holds to see, and letting go calls the next.
// Each page takes the place of the last, so Back shows nobody's role.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { newId } from "../../core/util/random.ts";
import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { useEvents } from "../../ui/hooks.ts";
import { inLanguage, language, listed, t, tn } from "../../ui/language.ts";
import { back, draft, go, replace } from "../../ui/router.ts";
import { Empty } from "../../ui/text.tsx";
import type { At, Place } from "../screen.ts";
import { BeingChecked } from "./card.tsx";
import { languageOf, useLanguageOf } from "./guest_language.ts";
import { SecretPage } from "./secret.tsx";
import { audience, isBeingChecked, seenCount, unseen } from "./status.ts";

/** `giver` is the last guest to have looked, who still holds the phone. */
type Passing = { queue: string[]; previous: string; giver: string };

export function pass(place: Place, queue = unseen(place)): void {
  go<Passing>(place.address("pass"), { queue });
}

export function PassPage({ place }: At) {
  // Who has the phone. In memory only: after a reload or a lock, a look is a new one.
  const [look, setLook] = useState<{ id: string; guest: string }>();
  useEvents(["visibilitychange"], () => setLook(undefined));
  const close = () => back(place.address());
  const corner = <Button look="tool" icon="close" onTap={close}>{t("Stop")}</Button>;
  const page = { title: t("Pass the phone"), corner, busy: true };
  const playing = place.state.over ? [] : audience(place);
  const { queue: all = [], previous, giver } = draft<Passing>();
  const queue = all.filter((id) => playing.includes(id));
  const [guest, ...rest] = queue;
  useLanguageOf(place, look?.guest === guest ? guest : undefined);
  const turn = (passing: Partial<Passing>) =>
    replace<Passing>(place.address("pass"), { giver, ...passing });
  // Between two guests, each line is in the language of whoever must act on it.
  const to = (reader: string | undefined, words: () => ComponentChildren) => {
    const code = languageOf(place, reader);
    return <div class="stack" lang={code || language}>{inLanguage(code, words)}</div>;
  };
  // For a finger that slipped, or a guest skipped too soon.
  const again = previous && playing.includes(previous) && (
    <Button
      look="quiet"
      onTap={() => turn({ queue: [previous, ...queue] })}
    >
      {t("Back to {name}", { name: place.guestName(previous) })}
    </Button>
  );
  const leave = <Button look="primary" onTap={close}>{t("Back to the game")}</Button>;
  if (isBeingChecked(place.table)) {
    return (
      <Page {...page} actions={leave}>
        <BeingChecked />
      </Page>
    );
  }
  const seat = guest && place.table.seatOf(guest);
  if (!seat) {
    const left = unseen(place).filter((id) => playing.includes(id));
    return (
      <Page {...page} actions={leave}>
        {left.length
          ? (
            <Empty
              title={seenCount(place)}
              text={t("Still to look: {names}.", { names: listed(left.map(place.guestName)) })}
            >
              <Button icon="phone" onTap={() => turn({ queue: left })}>
                {t("Pass the phone")}
              </Button>
            </Empty>
          )
          : to(
            giver,
            () => (
              <Empty title={t("That is everyone")} text={t("Give the phone back to the host.")} />
            ),
          )}
        {again}
      </Page>
    );
  }
  const name = place.guestName(guest);
  const skip = () => turn({ queue: rest, previous: guest });
  const next = () => turn({ queue: rest, previous: guest, giver: guest });
  if (look?.guest !== guest) {
    const after = () => tn("Then {count} more guest.", "Then {count} more guests.", rest.length);
    const mine = to(
      guest,
      () => (
        <Button look="primary" onTap={() => setLook({ id: newId(), guest })}>
          {t("I am {name}", { name })}
        </Button>
      ),
    );
    // Far from the buttons that show a role, so that no repeated tap opens the next guest's.
    return (
      <Page {...page} actions={<Button look="quiet" onTap={skip}>{t("Skip")}</Button>}>
        <div class="handing">
          {to(giver, () => (
            <Empty
              title={t("Give the phone to {name}", { name })}
              text={rest.length ? after() : t("Nobody else may look.")}
            >
              {mine}
              {again}
            </Empty>
          ))}
        </div>
      </Page>
    );
  }
  // The deal is in the id, so that a look at a new deal is never taken for a repeat of this one.
  const { mark } = place.game;
  const noteLook = () =>
    place.note({ id: `${look.id}${mark}`.slice(0, 40), kind: "look", stage: "shown", guest, mark });
  return (
    <SecretPage {...page} title={name} place={place} seat={seat} onLook={noteLook} onRead={next}>
      <Button
        look="quiet"
        onTap={() =>
          setLook(undefined)}
      >
        {t("I am not {name}", { name })}
      </Button>
    </SecretPage>
  );
}
