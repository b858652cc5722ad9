// Two phones' entries side by side, and the game in which each counts once.

import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { type Change, gist, lineOf } from "../../core/conflicts/changes.ts";
import type { Clash } from "../../core/conflicts/clash.ts";
import { disputes, resembles } from "../../core/conflicts/matching.ts";
import {
  type Choices,
  choosable,
  keyOf,
  type Proposal,
  propose,
} from "../../core/conflicts/proposal.ts";
import { settle, unsettle } from "../../core/conflicts/settling.ts";
import { type Pairing, sideBySide } from "../../core/conflicts/side_by_side.ts";
import { isAnnounced } from "../../core/conflicts/unasked.ts";
import { identity } from "../../core/evening/steps.ts";
import type { Log } from "../../core/store/log.ts";
import { tellAnnouncer } from "../../play/announcements.ts";
import { maySettle, mayUnsettle } from "../../play/role_changes.ts";
import { Screens } from "../../play/screen.ts";
import { type Teller, tellMove, turnOf } from "../../play/telling.ts";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { shortNamer, titleOf } from "../../ui/frame/names.ts";
import { type Phone, usePhone } from "../../ui/frame/phone.ts";
import { Icon } from "../../ui/icons.tsx";
import { explain, t } from "../../ui/language.ts";
import { complain, toast } from "../../ui/messages.ts";
import { Bullets, Section } from "../../ui/text.tsx";

interface Shown {
  clash: Clash;
  proposal: Proposal;
  teller: Teller;
  choose(change: Change, counts: boolean): void;
}

interface Props {
  log: Log;
  clash: Clash;
  /** In place of the usual, where the clash is between two games. */
  intro?: string;
  save?(proposal: Proposal): Promise<void>;
  /** More buttons. */
  children?: ComponentChildren;
}

export async function takeBack(phone: Phone, log: Log): Promise<void> {
  if (await mayUnsettle(phone, log) && !await unsettle(phone.store, log)) {
    complain(t("The game has gone on since. Correct it in its story."));
  }
}

export function ClashCase({ log, clash, intro, save, children }: Props) {
  const phone = usePhone();
  const [choices, setChoices] = useState<Choices>({});
  const { rules } = clash.game;
  const teller = { screen: useContext(Screens)[rules], guestName: shortNamer(log.evening) };
  const proposal = propose(clash, choices);
  const choose = (change: Change, counts: boolean) =>
    setChoices({ ...choices, [keyOf(clash, change)]: counts });
  const shown = { clash, proposal, teller, choose };

  const record = async (chosen: Proposal, text: string) => {
    if (!await maySettle(phone, log, clash, chosen.table)) return;
    await (save ? save(chosen) : settle(phone.store, log, clash, chosen));
    toast(text, { undo: () => takeBack(phone, log) });
  };
  const discard = () => {
    const sides = [...clash.theirs, ...clash.mine];
    const only = sides.map((change) => [keyOf(clash, change), clash.theirs.includes(change)]);
    return record(propose(clash, Object.fromEntries(only)), t("Discarded."));
  };
  const lines = sideBySide(clash);
  return (
    <Section title={`${log.evening.name} · ${titleOf(clash.game)}`}>
      <p>{intro ?? introOf(clash)}</p>
      {lines.length > 0 && (
        <table class="clash">
          <thead>
            <tr>
              <th>{t("Already in the game")}</th>
              <th>{t("From this phone")}</th>
            </tr>
          </thead>
          {lines.map((line) => (
            <ComparisonRow key={`${line.theirs?.id} ${line.mine?.id}`} line={line} {...shown} />
          ))}
        </table>
      )}
      {lines.length > 0 && <Outcome {...shown} />}
      <div class="buttons">
        <Button look="primary" icon="check" onTap={() => record(proposal, t("Settled."))}>
          {t("Record this result")}
        </Button>
        {children}
        {clash.held.length > 0 && (
          <Button look="quiet" onTap={discard}>{t("Discard what this phone recorded")}</Button>
        )}
      </div>
    </Section>
  );
}

function introOf(clash: Clash): string {
  return clash.theirs.some((change) => isAnnounced(clash, change))
    ? t("A guest’s page and this phone do not say the same. Tap a line to count it or not.")
    : t("Another phone kept this game’s score at the same time. Tap a line to count it or not.");
}

function ComparisonRow({ line, ...shown }: Shown & { line: Pairing }) {
  const remark = remarkOn(line, shown);
  return (
    <tbody class={classes(line.same && "same")}>
      <tr>
        <td>{line.theirs && <Cell change={line.theirs} {...shown} />}</td>
        <td>{line.mine && <Cell change={line.mine} {...shown} />}</td>
      </tr>
      {remark && (
        <tr>
          <td colspan={2} class="remark">{remark}</td>
        </tr>
      )}
    </tbody>
  );
}

function remarkOn({ theirs, mine, same }: Pairing, { clash, proposal, teller }: Shown): string {
  const refusal = [mine, theirs].map((change) => change && proposal.unfit.get(change)).find(
    Boolean,
  );
  // Its own message says to deal again, but the game may have a sound deal.
  if (refusal?.code === "not_a_shuffle") return t("It no longer fits.");
  if (refusal) return `${t("It no longer fits.")} ${explain(refusal, teller.guestName)}`;
  if (theirs && mine) {
    const count = [theirs, mine].filter((change) => proposal.counted.has(change)).length;
    if (disputes(mine, theirs) && count === 2) return t("Both count, as two rounds.");
    if (!same) return t("The same thing, told in two ways.");
    if (count === 2) return t("The same on both phones: it counts twice.");
    if (isAnnounced(clash, theirs)) {
      return count ? t("The same on both sides: it counts once.") : "";
    }
    if (count || theirs.kind !== "added") return t("The same on both phones: it counts once.");
    return t("The same on both phones: it is left out.");
  }
  if (!mine || mine.kind === "withdrawn") return "";
  const undone = clash.theirs.some(({ id, kind, table }) =>
    kind === "undone"
      ? id === mine.id
      : kind === "withdrawn" && gist(lineOf(table)) === gist(lineOf(mine.table))
  );
  if (undone) return t("The other phone undid this.");
  const paired = new Set(clash.twins.values());
  const near = proposal.counted.has(mine) &&
    clash.theirs.find((other) =>
      proposal.counted.has(other) && !paired.has(other) && resembles(mine, other)
    );
  if (!near) return "";
  return isAnnounced(clash, near)
    ? t("A guest’s page names one of these players too. If only one happened, leave the other out.")
    : t("The other phone has nearly the same. If it happened once, leave one out.");
}

function Cell({ change, clash, proposal, teller, choose }: Shown & { change: Change }) {
  const counts = proposal.counted.has(change);
  const announcer = tellAnnouncer({ ...teller, game: clash.game }, change.table);
  const text = <span>{tellChange(teller, change)} {announcer}</span>;
  if (!choosable(clash).includes(change)) return <div class="entry">{text}</div>;
  return (
    <button
      type="button"
      class="entry"
      aria-pressed={counts}
      data-repeat
      onClick={() => choose(change, !counts)}
    >
      {text}{" "}
      <small>
        <Icon name={counts ? "check" : "close"} />
        {counts ? t("Counts") : t("Left out")}
      </small>
    </button>
  );
}

export function tellChange(teller: Teller, { kind, table }: Change): string {
  const sentence = tell(teller, table);
  if (kind === "added") return sentence;
  if (kind === "corrected") return t("Corrected: {sentence}", { sentence });
  return t("Undone: {sentence}", { sentence });
}

export function tell(teller: Teller, table: Change["table"]): string {
  if (table.move.kind === "deal") return t("Roles dealt.");
  const { event } = table;
  const detail = event && teller.screen.detail?.(event, turnOf(table, teller.guestName));
  return [tellMove(teller, table), detail].filter(Boolean).join(" ");
}

/** The story from the first move that either phone touched. */
function Outcome({ clash: { theirs, mine, slots }, proposal: { table }, teller }: Shown) {
  const touched = new Set([...theirs, ...mine].map(({ id }) => id));
  const first = slots.findIndex((slot) => touched.has(identity(lineOf(slot.table))));
  const moves = first < 0 ? [] : table.history().reverse().slice(first);
  return (
    <div class="notice">
      <h3 class="rubric">{t("The result")}</h3>
      {moves.length
        ? <Bullets lines={moves.map((moved) => tell(teller, moved))} />
        : <p>{t("None of this stays in the game.")}</p>}
      {table.state.over && <p class="hint">{t("This ends the game.")}</p>}
    </div>
  );
}
