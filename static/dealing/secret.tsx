// A role that is on the screen only while someone asks for it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Page, type PageProps } from "../frame/page.tsx";
import type { At } from "../play/place.ts";
import { Button, HoldButton, type Tap } from "../ui/button.tsx";
import { useEvents } from "../ui/hooks.ts";
import { Ornament } from "../ui/icons.tsx";
import { format, pack, t } from "../ui/language.ts";
import { stamp } from "./status.ts";

const A_WHILE = 8000;
const A_GLANCE = 300; // A shorter press was a tap, and nothing was read.

interface Props extends At, Omit<PageProps, "children" | "actions"> {
  seat: string;
  /** Called each time that the role is shown. If it fails, the role is not. */
  onLook: Tap;
  /** Called when a role that was read is put away. */
  onRead?: Tap;
  children?: ComponentChildren;
}

export function SecretPage({ place, seat, onLook, onRead, children, ...page }: Props) {
  // In memory only: no reload or Back brings it up again.
  const [look, setLook] = useState<{ of: string; held: boolean; read?: boolean }>();
  // Roles that change under someone's eyes take another look, which is noted.
  const role = `${seat} ${place.game.mark}`;
  const shown = look?.of === role;
  const hide = () => setLook(undefined);
  const show = async (held: boolean) => {
    setLook({ of: role, held, read: !held });
    try {
      await onLook();
    } catch (error) {
      hide();
      throw error;
    }
  };
  const putAway = () => {
    hide();
    if (shown && look.read) onRead?.();
  };
  useEvents(["visibilitychange", "pagehide", "blur"], hide);
  useLayoutEffect(() => {
    if (!shown || (look.held && look.read)) return;
    const timeout = look.held
      ? setTimeout(() => setLook((now) => now && { ...now, read: true }), A_GLANCE)
      : setTimeout(putAway, A_WHILE);
    return () => clearTimeout(timeout);
  }, [look, shown]);
  return (
    <Page
      {...page}
      busy
      actions={
        <>
          <HoldButton icon="eye" onPress={() => show(true)} onRelease={putAway}>
            {onRead && shown && look.held && look.read ? t("Let go when done") : t("Hold to see")}
          </HoldButton>
          <Button look="quiet" steady onTap={shown ? putAway : () => show(false)}>
            {shown ? t("Hide") : t("Show without holding")}
          </Button>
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

/** As `host/web/roles.py` words it. */
function RoleCard({ place: { evening, table, name }, seat }: At & { seat: string }) {
  const role = table.role(seat);
  if (!role) return null;
  const cards = pack.cards[table.rules];
  const { heading, title, does, gesture } = cards[role.card];
  const hintOf = (who: string) => evening.guests.get(table.holder(who))?.hint;
  const parts = Object.entries(role.seats);
  const [, titled] = parts.find(([part]) => title.includes(`{${part}}`)) ?? [];
  const names = Object.fromEntries(
    parts.map((
      [part, who],
    ) => [part, who !== titled && hintOf(who) ? `${name(who)} (${hintOf(who)})` : name(who)]),
  );
  // If one card of a table has room for a hint, all do.
  const hinted = Object.values(cards).some((card) => card.title.includes("{")) &&
    table.state.players.some(hintOf);
  return (
    <div class="role-card">
      <p class="role-heading">{format(heading, names)}</p>
      <p class="role-title">{format(title, names)}</p>
      {hinted && (
        <p class="role-hint">{titled && (hintOf(titled) || t("One of tonight’s players"))}</p>
      )}
      <p>{format(does, names)}</p>
      <p class="role-gesture">{format(gesture, names)}</p>
    </div>
  );
}
