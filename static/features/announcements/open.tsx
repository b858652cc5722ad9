// An announcement that awaits its answer, and what a host can do about it.

import { useEffect, useReducer } from "preact/hooks";
import type { Announcement, Outcome } from "../../core/evening/announcements.ts";
import type { Game } from "../../core/evening/game.ts";
import type { Draft } from "../../core/evening/kinds.ts";
import { newId } from "../../core/util/random.ts";
import type { At, Place } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { titleOf } from "../../ui/frame/names.ts";
import { useEvents } from "../../ui/hooks.ts";
import { t } from "../../ui/language.ts";
import { say, toast } from "../../ui/messages.ts";
import { go, path } from "../../ui/router.ts";
import { Toggle } from "../../ui/rows.tsx";

const ENDINGS: Partial<Record<Outcome, () => string>> = {
  refused: () => t("The answer is no: nothing changes."),
  withdrawn: () => t("This announcement was withdrawn: nothing changes."),
  aside: () => t("A host set this announcement aside: nothing changes."),
  lapsed: () => t("This announcement has lapsed: it no longer fits the game."),
};

/** With the names of when it was made: a seat may have changed hands since. */
function tell({ screen, guestName }: Place, announcement: Announcement): string {
  const name = (seat: string) => guestName(announcement.table.holder(seat));
  return screen.announcing?.tell(announcement, name) ?? "";
}

function tellWait(place: Place, { awaited, denied }: Announcement, isOverdue: boolean): string {
  const [name, other] = awaited.map(place.name);
  const wait = denied
    ? t("{name} must say who falls too.", { name })
    : other
    ? t("{name} or {other} must answer.", { name, other })
    : t("{name} must answer.", { name });
  return isOverdue ? `${wait} ${t("Three minutes have passed: it is for you to finish.")}` : wait;
}

/** Draws again at the deadline. A locked phone runs no timer. */
function useOverdue({ phone: { store } }: Place, { deadline }: Announcement): boolean {
  const [, redraw] = useReducer((draws: number, _: void) => draws + 1, 0);
  const left = deadline - store.now();
  useEvents(["visibilitychange"], () => redraw());
  useEffect(() => {
    const timeout = left > 0 ? setTimeout(() => redraw(), Math.min(left, 60_000)) : undefined;
    return () => clearTimeout(timeout);
  });
  return left <= 0;
}

/** Those that came to nothing, until something else happens. */
function justEnded({ announcements, headPosition }: Game): Announcement[] {
  const made = [...announcements.made.values()];
  const since = Math.max(headPosition, made.at(-1)?.entry.position ?? 0);
  return made.filter(({ outcome, closedBy }) =>
    outcome && outcome in ENDINGS && closedBy && closedBy.position >= since
  );
}

export function OpenAnnouncements({ place }: At) {
  return (
    <>
      {place.game.announcements.open.toReversed().map((announcement) => (
        <Card key={announcement.entry.id} place={place} announcement={announcement} />
      ))}
      {justEnded(place.game).map((ended) => (
        <p key={ended.entry.id} class="hint">
          {tell(place, ended)} {ended.outcome && ENDINGS[ended.outcome]?.()}
        </p>
      ))}
    </>
  );
}

type Props = At & { announcement: Announcement };

function Card({ place, announcement }: Props) {
  const isOverdue = useOverdue(place, announcement);
  const [sentence, wait] = [tell(place, announcement), tellWait(place, announcement, isOverdue)];
  useEffect(() => say(`${sentence} ${wait}`), [sentence]);
  const form = place.screen.announcing?.form(announcement);
  const refuse = () => close(place, announcement, "refused");
  return (
    <section class="notice announcement">
      <p class="lead">{sentence}</p>
      <p>{wait}</p>
      <div class="buttons">
        <Button
          look={isOverdue ? "primary" : undefined}
          onTap={form && (() => place.ask(form.type, form.picks))}
        >
          {form?.needsConsent ? t("It’s a yes") : t("Enter the answer")}
        </Button>
        {form?.needsConsent && <Button onTap={refuse}>{t("It’s a no")}</Button>}
        <Button look="quiet" onTap={() => close(place, announcement, "aside")}>
          {t("Set aside")}
        </Button>
      </div>
    </section>
  );
}

/** Nothing reopens an announcement, so Undo makes it again, as of when it was first made. */
async function close(
  { phone: { store }, log, game }: Place,
  { entry, denied }: Announcement,
  answer: "refused" | "aside",
) {
  const id = newId();
  const again: Draft[] = [{ ...entry.json, id }];
  if (denied) again.push({ kind: "answer", game: game.id, target: id, answer: "denied" });
  const text = answer === "aside"
    ? t("The announcement is set aside.")
    : t("The answer is no: nothing changes.");
  toast(text, { undo: () => store.record(log, ...again) });
  await store.record(log, { kind: "answer", game: game.id, target: entry.id, answer });
}

/** Under the title of the other screens: what that game waits for. It leads there. */
export function AnnouncementStrip({ place }: At) {
  const { game, table: { deal }, state } = place;
  const latest = game.announcements.open.at(-1);
  if (latest) return <Awaited key={latest.entry.id} place={place} announcement={latest} />;
  // Guests have no card until a host settles it. The game's own screens have its notice.
  if (!deal?.contradictedBy || state.over || path().startsWith(place.address())) return null;
  const text = t("Something recorded does not match the secret roles.");
  return <Strip place={place} text={text} stress={titleOf(game)} />;
}

function Awaited({ place, announcement }: Props) {
  const wait = tellWait(place, announcement, useOverdue(place, announcement));
  return <Strip place={place} text={tell(place, announcement)} stress={wait} />;
}

function Strip({ place, text, stress }: At & { text: string; stress: string }) {
  return (
    <div class="bar-timer">
      <button type="button" class="timer-strip announcement" onClick={() => go(place.address())}>
        <span>
          {text} <b>{stress}</b>
        </span>
      </button>
    </div>
  );
}

export function AnnouncingSwitch({ place: { phone, log, game, screen, state } }: At) {
  if (!screen.announcing || state.over) return null;
  return (
    <Toggle
      title={t("Guests announce from their page")}
      detail={t("Otherwise they come and tell you")}
      on={game.announcements.allowed}
      onChange={(allowed) =>
        phone.store.record(log, { kind: "announcing", game: game.id, allowed })}
    />
  );
}
