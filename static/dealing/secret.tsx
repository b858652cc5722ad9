// A role that is on the screen only while someone asks for it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useDrawings } from "../frame/drawings.ts";
import { Page, type PageProps } from "../frame/page.tsx";
import type { At } from "../play/place.ts";
import { Button, HoldButton, type Tap } from "../ui/button.tsx";
import { useEvents } from "../ui/hooks.ts";
import { t } from "../ui/language.ts";
import { areYouSure, guarded } from "../ui/messages.ts";
import { CardBack, LargeCard, RoleCard } from "./card.tsx";
import { dealerOf, stamp } from "./status.ts";

const A_WHILE = 8000;
const A_TAP = 300; // A shorter press shows nothing, so it is no look.
const A_GLANCE = 700; // A role that counts as seen stays up at least this long.

/** For as long as a finger is down, for a while, or large until it is put away. */
type Way = "held" | "timed" | "large";

/** A held role is `pressed`, then `shown`, then `read`. */
interface Look {
  of: string;
  way: Way;
  stage: "pressed" | "shown" | "read";
}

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
  const [latest, setLook] = useState<Look>();
  const [isDown, isOpen] = [useRef(false), useRef(true)];
  useLayoutEffect(() => () => void (isOpen.current = false), []);
  useDrawings();
  // Roles that change under someone's eyes take another look, which is noted.
  const role = `${seat} ${place.game.mark}`;
  const look = latest?.of === role ? latest : undefined;
  const way = look?.stage !== "pressed" && look?.way;
  const hide = () => setLook(undefined);
  const show = async (way: Way) => {
    setLook({ of: role, way, stage: way === "held" ? "shown" : "read" });
    try {
      await onLook();
    } catch (error) {
      hide();
      throw error;
    }
  };
  const putAway = () => {
    hide();
    if (way) onRead?.();
  };
  const press = () => {
    isDown.current = true;
    if (look?.way !== "held") setLook({ of: role, way: "held", stage: "pressed" });
  };
  const release = () => {
    isDown.current = false;
    if (look?.stage !== "shown") putAway();
  };
  const showLarge = async () => {
    hide();
    const text = t("It will fill the screen. Do this only when the rules tell you to.");
    const isSure = await areYouSure(t("Show your role to everyone?"), text, t("Yes, show it"));
    if (isSure && isOpen.current) await show("large");
  };
  useEvents(["visibilitychange", "pagehide", "blur"], hide);
  useLayoutEffect(() => {
    if (!look) return;
    const read = () => isDown.current ? setLook({ ...look, stage: "read" }) : putAway();
    const timeout = look.stage === "pressed"
      ? setTimeout(guarded(() => show("held")), A_TAP)
      : look.stage === "shown"
      ? setTimeout(read, A_GLANCE)
      : look.way === "timed"
      ? setTimeout(putAway, A_WHILE)
      : undefined;
    return () => clearTimeout(timeout);
  }, [look]);
  const isRead = way === "held" && look?.stage === "read";
  return (
    <Page
      {...page}
      busy
      actions={
        <>
          <HoldButton icon="eye" onPress={press} onRelease={release}>
            {onRead && isRead ? t("Let go when done") : t("Hold to see")}
          </HoldButton>
          <Button look="quiet" steady onTap={way ? putAway : () => show("timed")}>
            {way ? t("Hide") : t("Show without holding")}
          </Button>
        </>
      }
    >
      <Stamp place={place} />
      <div aria-live="polite">
        {way && way !== "large" ? <RoleCard place={place} seat={seat} /> : <CardBack />}
      </div>
      {/* A secret that lasts the whole game is never shown to the table. */}
      {dealerOf(place).EACH_ROUND && (
        <Button icon="expand" onTap={showLarge}>{t("Show it to everyone")}</Button>
      )}
      {way === "large" && <LargeCard place={place} seat={seat} onClose={putAway} />}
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
