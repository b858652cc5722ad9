// A pairing link. It is kept out of the history, where its key would outlive the screen.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Laptop } from "../../core/sync/sync.ts";
import { Unreachable } from "../../core/sync/transport.ts";
import { toApp } from "../../core/util/addresses.ts";
import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { pack, t } from "../../ui/language.ts";
import { replace } from "../../ui/router.ts";
import { SendLink } from "../../ui/send_link.tsx";

export interface Invitation {
  link: string;
  code: string;
  qr: string;
}

/** With no `scope`, to everything. */
export async function invite(
  laptop: Laptop,
  scope?: { evening: string; game?: string },
): Promise<Invitation> {
  const { body, error } = await laptop.call<Invitation>("POST", "invitations", { body: scope });
  if (!body) throw new Unreachable("failing", error?.message);
  return body;
}

export function InvitationCard({ invitation, text }: { invitation: Invitation; text?: string }) {
  const { link, code, qr } = invitation;
  return (
    <div class="invitation">
      <div dangerouslySetInnerHTML={{ __html: qr }} />
      <p>
        {text ?? t(
          "Scan this with the other phone. It works for 15 minutes, and opens everything: show it to no guest.",
        )}
      </p>
      <p class="typed-code">{code}</p>
      <small>{link}</small>
      {pack.shared && <SendLink link={link} label={t("Send the link")} />}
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
      <Button look="primary" onTap={() => replace(toApp())}>{t("See my evenings")}</Button>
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
