// The proposed tables. The host moves people by tapping, and starts them all together.

import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { apartWarning } from "../../play/elsewhere.ts";
import { isHere } from "../../play/presence.ts";
import { Screens } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { Chip, Chips } from "../../ui/chips.tsx";
import { classes } from "../../ui/classes.ts";
import { namer, titleOf } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { pack, t, tn } from "../../ui/language.ts";
import { say, toast } from "../../ui/messages.ts";
import { alphabetical } from "../../ui/name_search.ts";
import { Names } from "../../ui/names.tsx";
import { back, backTo, go, moveAfter, path, revise } from "../../ui/router.ts";
import { Notice } from "../../ui/text.tsx";
import {
  exchanged,
  free,
  inLayer,
  LAYERS,
  moved,
  type Order,
  type Planned,
  propose,
  toEnd,
  toReplace,
} from "./plan.ts";
import { namesFor, renewed, seatingEntries, undoingEntries } from "./starting.ts";
import { leftOver, sizeFault, warnings } from "./warnings.ts";

export interface Proposed extends Order {
  tables: Planned[];
}

export function ProposalPage({ log, tables: drafted, ...order }: Proposed & { log: Log }) {
  const [{ store }, screens] = [usePhone(), useContext(Screens)];
  const [{ evening }, name] = [log, namer(log.evening)];
  const [held, hold] = useState<{ guest: string; behind: boolean } | null>(null);
  // Someone may have gone home since.
  const tables = drafted.map((table) => ({
    ...table,
    players: table.players.filter((guest) => isHere(evening, guest)),
  }));
  const names = namesFor(evening, order, tables.length);
  const title = (table: Planned) =>
    titleOf({ rules: table.rules, tableName: names[tables.indexOf(table)] });
  const fault = (
    { rules, players }: Planned,
  ) => (players.length ? sizeFault(rules, players.length) : "");
  const [unfit, used] = [tables.find(fault), tables.filter(({ players }) => players.length)];

  const change = (tables: Planned[], done: string) => {
    hold(null);
    revise<Proposed>({ tables });
    say(done);
  };
  const tap = (guest: string, behind: boolean) => {
    if (held?.behind !== behind) return hold({ guest, behind });
    if (held.guest === guest) return hold(null);
    const said = t("{one} and {other} change places.", {
      one: name(held.guest),
      other: name(guest),
    });
    change(exchanged(tables, held.guest, guest, behind), said);
  };
  const ahead = order.phase === "prepared";
  const next = toEvening(log, ahead ? "sealed" : "room");
  const start = async () => {
    if (used.some(({ id }) => log.evening.games.has(id))) return backTo(next, 2);
    const [entries, seating] = [seatingEntries(log.evening, order, tables), path()];
    const saving = store.record(log, ...entries);
    if (log.evening.games.has(used[0].id)) backTo(next, 2);
    await saving;
    const undo = () =>
      moveAfter(
        store.record(log, ...undoingEntries(log.evening, entries)),
        () => go<Proposed>(seating, { ...order, tables: renewed(tables) }),
      );
    const said = ahead
      ? tn("{count} table is prepared.", "{count} tables are prepared.", used.length)
      : tn("{count} table has started.", "{count} tables have started.", used.length);
    toast(said, { undo });
  };

  const group = (shown: Set<string>, behind: boolean, players: string[], table?: Planned) => {
    const heading = table ? title(table) : behind ? t("Not in this game") : t("No table");
    const seated = table && screens[table.rules].seated;
    const move = held?.behind === behind && !players.includes(held.guest) &&
      (() =>
        change(moved(tables, held.guest, behind, table?.id), `${name(held.guest)} · ${heading}`));
    const detail = (guest: string) =>
      seated
        ? t("Seat {n}", { n: players.indexOf(guest) + 1 })
        : evening.guests.get(guest)?.child && t("Child");
    const remarks = table ? [fault(table), apartWarning(evening, players), oddRemark(table)] : [];
    return (
      <Group
        key={table?.id ?? behind}
        title={heading}
        count={players.length}
        remarks={remarks}
        onMove={move}
      >
        {(seated ? players : alphabetical(players, name)).filter((guest) => shown.has(guest)).map((
          guest,
        ) => (
          <Chip
            key={guest}
            label={name(guest)}
            detail={detail(guest)}
            pressed={held?.guest === guest && held.behind === behind}
            onTap={() => tap(guest, behind)}
          />
        ))}
      </Group>
    );
  };
  const layer = (shown: Set<string>, behind: boolean) => {
    const some = inLayer(tables, behind);
    const busy = evening.present().length - free(evening, order, behind).length;
    return some.length > 0 && [
      ...some.map((table) => group(shown, behind, table.players, table)),
      group(shown, behind, leftOver(evening, order, tables, behind)),
      busy > 0 && (
        <p key="busy" class="hint">
          {tn(
            "{count} other guest is still playing, and is not moved.",
            "{count} other guests are still playing, and are not moved.",
            busy,
          )}
        </p>
      ),
    ];
  };
  const said = held
    ? [t("{name}: tap “Move here”, or someone to change places with.", { name: name(held.guest) })]
    : unfit
    ? [`${title(unfit)} — ${fault(unfit)}`]
    : warnings(evening, order, tables);
  const ending = toEnd(evening, order).length;
  return (
    <Page
      title={t("Seat everyone")}
      back={() => back(toEvening(log))}
      corner={
        <Button
          look="tool"
          icon="redo"
          repeats
          onTap={() => change(propose(evening, order), t("New tables are proposed."))}
        >
          {t("Mix again")}
        </Button>
      }
      actions={
        <>
          <p class={classes("verdict warning", Boolean(held) && "calm")} aria-live="polite">
            {said.join(" ")}
          </p>
          <Button look="primary" onTap={!unfit && used.length > 0 && start}>
            {ahead
              ? tn("Prepare {count} table", "Prepare {count} tables", used.length)
              : tn("Start {count} table", "Start {count} tables", used.length)}
          </Button>
        </>
      }
      busy
    >
      {ending > 0 && (
        <Notice
          text={tn(
            "Starting ends {count} game under way.",
            "Starting ends {count} games under way.",
            ending,
          )}
        />
      )}
      {toReplace(evening, order).some(({ table }) => table.deal) && (
        <Notice text={t("The roles that were dealt will no longer count.")} />
      )}
      <p class="hint">{t("To move someone, tap their name.")}</p>
      <Names of={evening.present()} name={({ id }) => name(id)} ordered>
        {(shown) => LAYERS.map((behind) => layer(new Set(shown.map(({ id }) => id)), behind))}
      </Names>
    </Page>
  );
}

function oddRemark({ rules, players }: Planned): string {
  return pack.games[rules].behind && players.length % 2 ? t("Best with an even number.") : "";
}

interface GroupProps {
  title: string;
  count: number;
  remarks: string[];
  onMove: false | (() => void);
  children: ComponentChildren;
}

/** Its button is always there, so that nothing shifts under the finger when a name is tapped. */
function Group({ title, count, remarks, onMove, children }: GroupProps) {
  return (
    <section class="stack close seated" aria-label={title}>
      <header>
        <h2>
          {title} <small>{tn("{count} guest", "{count} guests", count)}</small>
        </h2>
        <Button onTap={onMove}>{t("Move here")}</Button>
      </header>
      {remarks.some(Boolean) && <p class="warning">{remarks.join(" ")}</p>}
      <Chips small>{children}</Chips>
    </section>
  );
}
