// A role that is on the screen only while someone asks for it.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Page, type PageProps } from "../frame/page.tsx";
import type { At } from "../play/place.ts";
import { Button, HoldButton, type Tap } from "../ui/button.tsx";
import { useEvents } from "../ui/hooks.ts";
import { Ornament } from "../ui/icons.tsx";
import { format, pack, t } from "../ui/language.ts";
import { stamp } from "./status.ts";

const A_WHILE = 8000;

interface Props extends At, Omit<PageProps, "children"> {
  seat: string;
  /** Called each time that the role is shown. */
  onLook: Tap;
  children?: ComponentChildren;
}

export function SecretPage({ place, seat, onLook, actions, children, ...page }: Props) {
  // In memory only: no reload or Back brings it up again.
  const [look, setLook] = useState<{ seat: string; held: boolean }>();
  const hide = () => setLook(undefined);
  const show = (held: boolean) => {
    setLook({ seat, held });
    return onLook();
  };
  useEvents(["visibilitychange", "pagehide", "blur"], hide);
  useEffect(() => {
    if (!look || look.held) return;
    const timeout = setTimeout(hide, A_WHILE);
    return () => clearTimeout(timeout);
  }, [look]);
  const shown = look?.seat === seat;
  return (
    <Page
      {...page}
      busy
      actions={
        <>
          <HoldButton icon="eye" onPress={() => show(true)} onRelease={hide}>
            {t("Hold to see")}
          </HoldButton>
          <Button look="quiet" steady onTap={shown ? hide : () => show(false)}>
            {shown ? t("Hide") : t("Show without holding")}
          </Button>
          {actions}
        </>
      }
    >
      <Stamp place={place} />
      <div aria-live="polite">{shown ? <RoleCard place={place} seat={seat} /> : <CardBack />}</div>
      {children}
    </Page>
  );
}

export function Stamp({ place }: At) {
  const { sign, words } = stamp(place);
  return (
    <p class="stamp">
      <b aria-hidden="true">{sign}</b> <span>{words}</span>
    </p>
  );
}

function CardBack() {
  return (
    <div class="role-card card-back">
      <Ornament />
      <p>{t("Out of everyone’s sight")}</p>
    </div>
  );
}

function RoleCard({ place: { table, name }, seat }: At & { seat: string }) {
  const role = table.role(seat);
  if (!role) return null;
  const names = Object.fromEntries(
    Object.entries(role.seats).map(([part, who]) => [part, name(who)]),
  );
  const { heading, title, does, gesture } = pack.cards[table.rules][role.card];
  return (
    <div class="role-card">
      <p class="role-heading">{format(heading, names)}</p>
      <p class="role-title">{format(title, names)}</p>
      <p>{format(does, names)}</p>
      <p class="role-gesture">{format(gesture, names)}</p>
    </div>
  );
}
