// For tables that follow along: who is alive, who is dead, and whom the officer has accused.

import type { At, Place } from "../../play/screen.ts";
import { Icon, type IconName } from "../../ui/icons.tsx";
import { t } from "../../ui/language.ts";
import { guarded } from "../../ui/messages.ts";
import { Names } from "../../ui/names.tsx";
import { Toggle } from "../../ui/rows.tsx";
import { Notice, Section } from "../../ui/text.tsx";
import { DAGGER } from "./icons.ts";
import { type Assassin, type Event, type Finding, showsWinner } from "./rules.ts";

type Props = At<Assassin, Event>;
type Fate = "alive" | "dead" | "police" | Finding;

const LONG_NAME = 26;

/** A round that any phone has begun to follow shows on all of them. */
export function isLive({ state, phone }: Place<Assassin, Event>): boolean {
  return state.inquiry.begun || phone.preferences.recall("assassin-live") === "on";
}

export function LiveSwitch({ place }: Props) {
  return (
    <Toggle
      title={t("Follow the round live")}
      detail={t("Deaths, revivals and accusations. Best for someone who sits the round out.")}
      on={isLive(place)}
      onChange={(on) => place.phone.preferences.choose("assassin-live", on ? "on" : "off")}
    />
  );
}

export function LiveTable({ place }: Props) {
  const game = place.state;
  const next = advice(game);
  const hint = game.fullCast
    ? t("Tap whoever dies, and tap again if they are revived.")
    : t("Tap whoever dies.");
  return (
    <Section title={t("Round the table")}>
      {next && <Notice text={next} />}
      <Names of={game.roster.present} name={place.name}>
        {(seats) => (
          <ul class="assassin-seats">
            {seats.map((seat) => <Seat key={seat} place={place} seat={seat} />)}
          </ul>
        )}
      </Names>
      {game.mistakesLeft >= 0 && <p class="hint">{hint}</p>}
      {game.inquiry.police && <p class="hint">{t("Wrong officer? Tap that name to correct it.")}
      </p>}
    </Section>
  );
}

/** What the table should do next, once the round nears its end. */
function advice(game: Assassin): string | null {
  if (game.mistakesLeft < 0) return null; // The banner says it.
  const winner = showsWinner(game);
  if (winner === "police") return t("Nobody is left to unmask: the officer wins.");
  if (winner === "assassin") return t("Nobody is left to kill: the assassin wins.");
  if (!game.inquiry.found("assassin").length) return null;
  return t("The assassin says whether an accomplice is still alive. If not, the officer wins.");
}

/** What the table knows of this seat. */
function fateOf({ inquiry }: Assassin, seat: string): Fate {
  if (seat === inquiry.police) return "police";
  return inquiry.accused.get(seat) ?? (inquiry.dead.includes(seat) ? "dead" : "alive");
}

function fates(): Record<Fate, { label: string; icon?: IconName }> {
  return {
    alive: { label: t("Alive") },
    dead: { label: t("Killed by a wink"), icon: "close" },
    police: { label: t("Police officer"), icon: "eye" },
    innocent: { label: t("The officer’s mistake"), icon: "close" },
    assassin: { label: t("Assassin"), icon: DAGGER },
    accomplice: { label: t("Accomplice"), icon: "mask" },
  };
}

function correctOfficer(place: Place<Assassin, Event>): void {
  const [{ move, event: { suspect, found } }] = place.table.after("accuse");
  place.open("form/accuse", { target: move.id, picks: { suspect, found } });
}

/** A button if something can still happen to this seat. */
function Seat({ place, seat }: Props & { seat: string }) {
  const [game, name] = [place.state, place.name(seat)];
  const fate = fateOf(game, seat);
  const { label, icon } = fates()[fate];
  const changes = fate === "police" ||
    (game.mistakesLeft >= 0 && (fate === "alive" || (fate === "dead" && game.fullCast)));
  const tap = guarded(() =>
    fate === "police"
      ? correctOfficer(place)
      : place.ask(fate === "alive" ? "death" : "revive", { player: seat })
  );
  const face = (
    <>
      <span>{name}</span> <small>{icon && <Icon name={icon} />}{label}</small>
    </>
  );
  return (
    <li class={name.length > LONG_NAME ? "long" : undefined}>
      {changes
        ? <button type="button" class="assassin-seat" data-fate={fate} onClick={tap}>{face}</button>
        : <div class="assassin-seat" data-fate={fate}>{face}</div>}
    </li>
  );
}
