// A role's card: its back, its face, and the large view for the whole circle.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { Crest } from "../../ui/icons.tsx";
import { format, pack, t } from "../../ui/language.ts";
import { Empty } from "../../ui/text.tsx";
import type { At } from "../screen.ts";

type Props = At & { seat: string };

export function CardBack() {
  return (
    <div class="role-card card-back">
      <Crest />
      <p>{t("Out of everyone’s sight")}</p>
    </div>
  );
}

/** In place of any card, and alike for everyone. */
export function BeingChecked() {
  return (
    <Empty
      title={t("Your card is being checked")}
      text={t(
        "So is everyone’s: something recorded does not match the roles. The host can sort it out.",
      )}
    />
  );
}

/** As `host/web/common/content/roles.py` words it. */
export function RoleCard({ place: { evening, table, name }, seat }: Props) {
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
    <div class="role-card" tabindex={0}>
      <svg class="role-cameo" viewBox="-185 -215 370 430" aria-hidden="true">
        <use href={`#cameo-${table.rules}-${role.card}`} />
      </svg>
      <p class="role-heading">{format(heading, names)}</p>
      <p class="role-title">{format(title, names)}</p>
      {hinted && (
        <p class="role-hint">{titled && (hintOf(titled) || t("One of tonight’s players"))}</p>
      )}
      <p class="role-does">{format(does, names)}</p>
      <p class="role-gesture">{format(gesture, names)}</p>
    </div>
  );
}

export function LargeCard({ onClose, ...card }: Props & { onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog class="role-large" aria-label={t("Show it to everyone")} ref={dialog} onClose={onClose}>
      <Button onTap={onClose}>{t("Put it away")}</Button>
      <RoleCard {...card} />
    </dialog>
  );
}
