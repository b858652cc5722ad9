// Passing the phone. Each page takes the place of the last, so nobody can step back through them.

import { useState } from "preact/hooks";
import { newId } from "../base/chance.ts";
import { Page } from "../frame/page.tsx";
import type { At, Place } from "../play/place.ts";
import { Button } from "../ui/button.tsx";
import { useEvents } from "../ui/hooks.ts";
import { t, tn } from "../ui/language.ts";
import { back, draft, go, replace } from "../ui/router.ts";
import { Empty } from "../ui/text.tsx";
import { SecretPage } from "./secret.tsx";
import { audience, unseen } from "./status.ts";

type Passing = { queue: string[] };

export function pass(place: Place, queue = unseen(place)): void {
  go<Passing>(`${place.path}/pass`, { queue });
}

export async function dealBy(place: Place, way: "slips" | "phone"): Promise<void> {
  await place.deal();
  if (way === "phone") pass(place.now());
}

export function PassPage({ place }: At) {
  // Who has the phone. In memory only: after a reload or a lock, a look is a new one.
  const [look, setLook] = useState<{ id: string; guest: string }>();
  useEvents(["visibilitychange"], () => setLook(undefined));
  const close = () => back(place.path);
  const corner = <Button look="tool" icon="close" onTap={close}>{t("Stop")}</Button>;
  const page = { title: t("Pass the phone"), corner, busy: true };
  const playing = place.state.over ? [] : audience(place);
  const [guest, ...rest] = (draft<Passing>().queue ?? []).filter((id) => playing.includes(id));
  const seat = guest && place.table.seatOf(guest);
  if (!seat) {
    return (
      <Page
        {...page}
        actions={<Button look="primary" onTap={close}>{t("Back to the game")}</Button>}
      >
        <Empty title={t("That is everyone")} text={t("Give the phone back to the host.")} />
      </Page>
    );
  }
  const name = place.guestName(guest);
  const next = () => replace<Passing>(`${place.path}/pass`, { queue: rest });
  if (look?.guest !== guest) {
    const after = tn("Then {count} more guest.", "Then {count} more guests.", rest.length);
    const actions = (
      <>
        <Button look="primary" class="wide" onTap={() => setLook({ id: newId(), guest })}>
          {t("I am {name}", { name })}
        </Button>
        <Button look="quiet" onTap={next}>{t("Skip")}</Button>
      </>
    );
    return (
      <Page {...page} actions={actions}>
        <Empty
          title={t("Give the phone to {name}", { name })}
          text={rest.length ? after : t("Nobody else may look.")}
        />
      </Page>
    );
  }
  // The deal is in the id, so that a look at a new deal is never taken for a repeat of this one.
  const { mark } = place.game;
  const noteLook = () =>
    place.note({ id: `${look.id}${mark}`.slice(0, 40), kind: "look", guest, mark });
  const done = <Button icon="check" onTap={next}>{t("Done")}</Button>;
  return (
    <SecretPage {...page} title={name} place={place} seat={seat} onLook={noteLook} actions={done} />
  );
}
