// A pairing link. It is kept out of the history, where its key would outlive the screen.

import { useEffect, useRef, useState } from "preact/hooks";
import { Page } from "../frame/page.tsx";
import { usePhone } from "../frame/phone.ts";
import type { Laptop } from "../sync/sync.ts";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/language.ts";
import { replace } from "../ui/router.ts";

export interface Invitation {
  link: string;
  code: string;
  qr: string;
}

export async function invite(laptop: Laptop): Promise<Invitation> {
  const { body, error } = await laptop.call<Invitation>("POST", "invitations");
  if (!body) throw new Error(error?.code);
  return body;
}

export function InvitationCard({ invitation: { link, code, qr } }: { invitation: Invitation }) {
  return (
    <div class="invitation">
      <div dangerouslySetInnerHTML={{ __html: qr }} />
      <p>
        {t(
          "Scan this with the other phone. It works for 15 minutes, and opens everything: show it to no guest.",
        )}
      </p>
      <p class="typed-code">{code}</p>
      <small>{link}</small>
    </div>
  );
}

/** What the laptop's own browser opens on, so that nobody needs the terminal. */
export function LaptopPage() {
  const { laptop } = usePhone();
  const [invitation, setInvitation] = useState<Invitation>();
  const asked = useRef(false);
  const renew = () => invite(laptop).then(setInvitation);
  useEffect(() => {
    // Once only: a code that renewed itself would let the room pair all evening.
    if (asked.current || laptop.link !== "online") return;
    asked.current = true;
    renew().catch(() => {});
  }, [laptop.link]);
  const actions = (
    <>
      <Button onTap={renew}>{t("New code")}</Button>
      <Button look="primary" onTap={() => replace("/")}>{t("See my evenings")}</Button>
    </>
  );
  return (
    <Page title={t("Pair your phone")} actions={actions}>
      {invitation
        ? <InvitationCard invitation={invitation} />
        : <p class="lead">{t("One moment…")}</p>}
    </Page>
  );
}
