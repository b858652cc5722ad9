// Any page that writes one step: its frame, and its last word before recording.

import {
  type CorrectionKind,
  isCorrection,
  type MoveKind,
  parsed,
  type StepDraft,
} from "../core/evening/kinds.ts";
import { afterStep } from "../core/evening/corrections.ts";
import type { Table } from "../core/evening/table.ts";
import { attempt, Refusal } from "../core/rules/fields.ts";
import { DEALERS } from "../core/rules/registry.ts";
import { replace } from "../core/rules/rules.ts";
import { newId, newToken, shuffle } from "../core/util/random.ts";
import { Button } from "../ui/button.tsx";
import { Page } from "../ui/frame/page.tsx";
import { Ornament } from "../ui/icons.tsx";
import { listed, t } from "../ui/language.ts";
import { areYouSure, say } from "../ui/messages.ts";
import { back, backTo, draft, isFirstStep, revise } from "../ui/router.ts";
import { Bullets, Empty, Notice, Section } from "../ui/text.tsx";
import { otherGames } from "./absentees.tsx";
import { leavesFormAlone } from "./announcements.ts";
import { changes, playing } from "./presence.ts";
import { type Drawn, type Newcomer, type Opened, picks } from "./questions.ts";
import { correctionNotice, needsNewDeal } from "./role_changes.ts";
import type { At, Place } from "./screen.ts";
import { tellMove, tellRefusal, tellStep, turnOf } from "./telling.ts";
import { Private, seatWarnings } from "./warnings.tsx";

type Proposed = StepDraft<MoveKind | CorrectionKind>;

/** What one tap on Record will write. */
export interface Proposal {
  /** One, unless a correction takes several. */
  steps: Proposed[];
  /** Steps that are made only when it is recorded, such as a deal. */
  following?(): StepDraft[];
  /** The guests who go home, and those who did not after all. */
  home?: string[];
  stayed?: string[];
}

interface EntryProps extends At {
  title: string;
  draw(): Drawn;
  /** It is about an earlier moment, so the game may be over. */
  isPast?: boolean;
}

/** For a page opened by `Place.open`. It stops at what was recorded meanwhile. */
export function EntryPage({ place, title, draw, isPast = false }: EntryProps) {
  const { target } = draft<Opened>();
  const { body, actions } = overtaken(place, isPast || Boolean(target)) ?? draw();
  const stepBack = async () => (!isFirstStep() || await mayLeave(place)) && back(place.address());
  return (
    <Page
      title={target ? t("Correct: {title}", { title }) : title}
      back={stepBack}
      corner={<Button look="tool" icon="close" onTap={() => cancel(place)}>{t("Cancel")}</Button>}
      actions={actions}
      busy
    >
      {body}
    </Page>
  );
}

function mayLeave({ evening }: Place): boolean | Promise<boolean> {
  const { id = "", typed } = draft<Opened>();
  return !typed || evening.ids.has(id) || areYouSure(
    t("Throw away what you typed?"),
    t("It is not recorded yet, and would have to be typed again."),
    t("Throw it away"),
  );
}

async function cancel(place: Place): Promise<void> {
  if (await mayLeave(place)) closeEntry(place);
}

export function closeEntry(place: Place): void {
  backTo(place.address(), draft<Opened>().steps ?? 1);
}

function overtaken(place: Place, isPast: boolean): Drawn | null {
  const { id, after } = draft<Opened>();
  const leave = <Button look="primary" onTap={() => cancel(place)}>{t("Back to the game")}</Button>;
  if (!id || place.evening.ids.has(id) || (place.state.over && !isPast)) {
    const text = t("This is already recorded, or the game is over.");
    return { body: <Empty title={t("Nothing to add")} text={text} />, actions: leave };
  }
  if (after === place.head || leavesFormAlone(place, after, picks())) return null;
  return {
    body: (
      <>
        <Notice alarm text={t("The game moved on while this was open. What happened last:")} />
        <p class="sentence">{tellStep(place, place.game.last)}</p>
      </>
    ),
    actions: (
      <>
        <Button onTap={() => revise<Opened>({ after: place.head })}>{t("Go on with mine")}</Button>
        {leave}
      </>
    ),
  };
}

/** The page's newcomer, unless they are on the list by now. */
export function newcomerOf({ evening }: Place): Newcomer | null {
  const { newcomer } = picks<{ newcomer: Newcomer | null }>();
  return newcomer && !evening.guests.has(newcomer.id) ? newcomer : null;
}

/** Says what a step will do, and offers to record it, with all that goes with it. */
export function confirmation(place: Place, proposal: Proposal): Drawn {
  const { steps: [first, ...rest], following, stayed = [] } = proposal;
  const { id = newId(), target } = draft<Opened>();
  const newcomer = newcomerOf(place);
  const guestName = (guest: string) =>
    guest === newcomer?.id ? newcomer.name : place.guestName(guest);
  const guests = {
    has: (guest: string) => guest === newcomer?.id || place.evening.guests.has(guest),
  };
  const next = (table: Table, step: Proposed) =>
    afterStep(table, parsed({ ...step, id, at: 0 }), guests);
  const table = attempt(() => proposal.steps.reduce(next, place.table));
  if (table instanceof Refusal) {
    const actions = <Button look="primary" onTap={null}>{t("Record")}</Button>;
    return { body: <Notice alarm text={tellRefusal(place, table)} />, actions };
  }
  const moved = table.history().find(({ move }) => move.id === (target ?? id));
  const sentence = moved ? tellMove(replace(place, { guestName }), moved) : "";
  const [seated, staying] = [playing(place.table), playing(table)];
  // The past does not say who is here now: one may have sat down again, or gone since the end.
  const home = (proposal.home ?? [])
    .filter((guest) => first.kind !== "insert" || !staying.includes(guest));
  const arrivals = target
    ? stayed
    : staying.filter((guest) =>
      !seated.includes(guest) && (!place.state.over || guest === newcomer?.id)
    );
  const statuses = changes(place.evening, home, arrivals);
  const save = async () => {
    if (place.evening.ids.has(id)) return;
    const saving = place.step(
      ...(newcomer ? [{ ...newcomer, kind: "guest", token: newToken() } as const] : []),
      { ...first, id, ...(statuses.length && { statuses }) },
      ...rest,
      ...following?.() ?? [],
      ...(needsNewDeal(place.table, table) ? [newDeal(place, table)] : []),
    );
    if (place.log.evening.ids.has(id)) closeEntry(place);
    await saving;
    if (!table.state.over) say(sentence); // Else the result is what gets said.
  };
  const { Preview } = place.screen;
  const warnings = target || place.state.over ? [] : seatWarnings(place, table, guestName);
  const amended = table.history()
    .filter(({ move }) => Object.hasOwn(first.amends ?? {}, move.id)).reverse();
  const notice = isCorrection(first) && correctionNotice(place.game, table);
  return {
    body: (
      <>
        {notice && <Notice alarm text={notice} />}
        <Private alarm lines={warnings} />
        <div class="plate">
          <Ornament />
          <p class="sentence">{sentence}</p>
          {table.state.over && !place.state.over && <p class="hint">{t("This ends the game.")}</p>}
        </div>
        {home.map((guest) => <StillPlays key={guest} place={place} guest={guest} />)}
        {Preview && moved?.event && <Preview event={moved.event} turn={turnOf(moved, guestName)} />}
        {amended.length > 0 && (
          <Section title={t("What came next becomes")}>
            <Bullets lines={amended.map((each) => tellMove(place, each))} />
          </Section>
        )}
      </>
    ),
    actions: (
      <Button look="primary" icon="check" onTap={save}>
        {warnings.length ? t("Record anyway") : t("Record")}
      </Button>
    ),
  };
}

function newDeal(place: Place, table: Table): StepDraft {
  const { screen, phone } = place;
  return {
    ...screen.dealOptions?.(phone),
    ...screen.pairing?.nextDeal(replace(place, { table, state: table.state })).fields,
    kind: "deal",
    order: shuffle(DEALERS[table.rules]?.size(table.state) ?? 0),
  };
}

function StillPlays({ place, guest }: At & { guest: string }) {
  const [name, games] = [place.guestName(guest), listed(otherGames(place, guest))];
  if (!games) return null;
  return <Notice text={t("{name} also has a seat in: {games}.", { name, games })} />;
}
