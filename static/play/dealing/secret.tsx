// A role that is on the screen only while someone asks for it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, HoldButton, type Tap } from "../../ui/button.tsx";
import { useDrawings } from "../../ui/frame/drawings.ts";
import { Page, type PageProps } from "../../ui/frame/page.tsx";
import { useEvents } from "../../ui/hooks.ts";
import { t } from "../../ui/language.ts";
import { areYouSure, guarded } from "../../ui/messages.ts";
import type { At } from "../screen.ts";
import { CardBack, LargeCard, RoleCard } from "./card.tsx";
import { dealerOf } from "./status.ts";

const A_WHILE = 8000;
const A_GLANCE = 500; // A shorter press was a tap, and nothing was read.

/** For as long as a finger is down, for a while, or large until it is put away. */
type Way = "held" | "timed" | "large";

interface Props extends At, Omit<PageProps, "children" | "actions"> {
  seat: string;
  /** Called each time that the role is shown, however briefly. If it fails, the role is not. */
  onLook: Tap;
  /** Called when a role that was read is put away. */
  onRead?: Tap;
  children?: ComponentChildren;
}

export function SecretPage({ place, seat, onLook, onRead, children, ...page }: Props) {
  // In memory only: no reload or Back brings it up again.
  const [look, setLook] = useState<{ of: string; way: Way; read?: boolean }>();
  const isOpen = useRef(true);
  useLayoutEffect(() => () => void (isOpen.current = false), []);
  useDrawings();
  // Roles that change under someone's eyes take another look, which is noted.
  const { mark } = place.game;
  const { EACH_ROUND, roundNumber } = dealerOf(place);
  const role = `${seat} ${mark}`;
  const shown = look?.of === role;
  const way = shown && look.way;
  const hide = () => setLook(undefined);
  const countAsSeen = async () => {
    const guest = place.table.holder(seat);
    if (place.now().game.seen.has(guest)) return;
    await place.note({ kind: "look", stage: "read", guest, mark });
  };
  const show = async (way: Way) => {
    setLook({ of: role, way, read: way !== "held" });
    try {
      await Promise.all([onLook(), way !== "held" && countAsSeen()]);
    } catch (error) {
      hide();
      throw error;
    }
  };
  const showLarge = async () => {
    hide();
    const text = t("It will fill the screen. Do this only when the rules tell you to.");
    const isSure = await areYouSure(t("Show your role to everyone?"), text, t("Yes, show it"));
    if (isSure && isOpen.current) await show("large");
  };
  const read = guarded(() => {
    setLook((now) => now && { ...now, read: true });
    return countAsSeen();
  });
  const putAway = () => {
    hide();
    if (shown && look.read) onRead?.();
  };
  useEvents(["visibilitychange", "pagehide", "blur"], hide);
  useLayoutEffect(() => {
    if (!shown || way === "large" || (way === "held" && look.read)) return;
    const timeout = way === "held" ? setTimeout(read, A_GLANCE) : setTimeout(putAway, A_WHILE);
    return () => clearTimeout(timeout);
  }, [look, shown]);
  return (
    <Page
      {...page}
      busy
      actions={
        <>
          <HoldButton icon="eye" onPress={() => show("held")} onRelease={putAway}>
            {onRead && way === "held" && look?.read ? t("Let go when done") : t("Hold to see")}
          </HoldButton>
          <Button look="quiet" steady onTap={shown ? putAway : () => show("timed")}>
            {shown ? t("Hide") : t("Show without holding")}
          </Button>
        </>
      }
    >
      {EACH_ROUND && <p class="round-number">{t("Round {n}", { n: roundNumber(place.state) })}</p>}
      <div aria-live="polite">
        {shown && way !== "large" ? <RoleCard place={place} seat={seat} /> : <CardBack />}
      </div>
      {/* A secret that lasts the whole game is never shown to the table. */}
      {EACH_ROUND && <Button icon="expand" onTap={showLarge}>{t("Show it to everyone")}</Button>}
      {way === "large" && <LargeCard place={place} seat={seat} onClose={putAway} />}
      {children}
    </Page>
  );
}
