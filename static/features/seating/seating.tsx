// Seat everyone: which games, and how many tables of each.

import { useContext } from "preact/hooks";
import { Fields } from "../../core/rules/fields.ts";
import { GAMES } from "../../core/rules/registry.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { toggled } from "../../core/util/lists.ts";
import { CouplesPage, CouplesRow } from "../../play/couples.tsx";
import { Screens } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { Chip, Chips } from "../../ui/chips.tsx";
import { someOf, titleOf } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { listed, pack, t, tn } from "../../ui/language.ts";
import { back, draft, go, path, revise } from "../../ui/router.ts";
import { Rows, Stepper, Toggle } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import {
  candidates,
  free,
  lastGames,
  LAYERS,
  type Order,
  propose,
  runningTables,
  sizesFor,
} from "./plan.ts";
import { ProposalPage, type Proposed } from "./proposal.tsx";
import { fewest, isBehind, most, sum, type TableSize } from "./sizes.ts";

type Draft = Proposed & { couples: boolean };

/** It may be opened with `games` already chosen. */
export function SeatingPage({ log }: { log: Log }) {
  const { games = lastGames(log.evening), tables, couples, ...rest } = draft<Draft>();
  const order = { ...rest, games: games.filter((rules) => Object.hasOwn(GAMES, rules)) };
  if (couples) {
    const guests = candidates(log.evening, order, true);
    return <CouplesPage log={log} guests={guests} close={() => back(path())} />;
  }
  return tables
    ? <ProposalPage log={log} {...order} tables={tables} />
    : <OrderPage log={log} order={order} />;
}

function OrderPage({ log, order }: { log: Log; order: Order }) {
  const { evening } = log;
  const tables = LAYERS.flatMap((behind) => sizesFor(evening, order, behind));
  const [chosen, underWay] = [[...new Set(order.games)], runningTables(evening)];
  const toggle = (rules: string) => {
    const kept = toggled(chosen, rules);
    const [same, other] = [true, false].map((is) => (each: string) =>
      (isBehind(each) === isBehind(rules)) === is
    );
    revise<Order>({
      games: [...kept.filter(same), ...order.games.filter(other)],
      counted: order.counted?.filter(other),
    });
  };
  const seat = () => go<Proposed>(path(), { ...order, tables: propose(evening, order) });
  return (
    <Page
      title={t("Seat everyone")}
      back={() => back(toEvening(log))}
      actions={
        <>
          <p class="verdict" aria-live="polite">{verdict(log, order, tables)}</p>
          <Button look="primary" onTap={tables.length > 0 && seat}>{t("Propose tables")}</Button>
        </>
      }
      busy
    >
      {underWay.length > 0 && !order.phase && (
        <Toggle
          title={t("End the games under way")}
          detail={order.ending
            ? t("They are ranked as they stand when the new tables start.")
            : t("Otherwise their players stay at: {games}.", {
              games: someOf(underWay.map(titleOf)),
            })}
          on={Boolean(order.ending)}
          onChange={(ending) => revise<Order>({ ending })}
        />
      )}
      {!order.phase && (
        <Section title={t("Which games?")}>
          <Chips>
            {Object.entries(pack.games).map(([rules, { title }]) => (
              <Chip
                key={rules}
                label={title}
                detail={t("{low} to {high} players", { low: fewest(rules), high: most(rules) })}
                pressed={chosen.includes(rules)}
                onTap={() => toggle(rules)}
              />
            ))}
          </Chips>
        </Section>
      )}
      {chosen.map((rules) => (
        <GameTables key={rules} log={log} order={order} rules={rules} tables={tables} />
      ))}
    </Page>
  );
}

function GameTables(
  { log, order, rules, tables }: { log: Log; order: Order; rules: string; tables: TableSize[] },
) {
  const { Options, pairing } = useContext(Screens)[rules];
  const { title, behind } = pack.games[rules];
  const sizes = tables.filter((table) => table.rules === rules).map(({ size }) => size);
  const beside = tables.map((table) => table.rules).filter((other) =>
    other !== rules && isBehind(other) === behind
  );
  const chairs = candidates(log.evening, order, behind).length - sum(beside.map(fewest));
  const recount = (count: number) =>
    revise<Order>({
      games: [...new Set(order.games)].flatMap((each) =>
        Array<string>(
          each === rules
            ? count
            : Math.max(1, tables.filter((table) => table.rules === each).length),
        ).fill(each)
      ),
      counted: [...order.counted ?? [], rules],
    });
  const options = order.options?.[rules] ?? {};
  if (!sizes.length) {
    return (
      <Section title={title}>
        <p class="hint">{t("Too few guests are free for a table of this game.")}</p>
      </Section>
    );
  }
  return (
    <Section title={title}>
      <Stepper
        label={t("Tables")}
        value={sizes.length}
        range={[1, Math.floor(chairs / fewest(rules))]}
        onChange={recount}
      />
      <p class="hint">
        {t("Players per table: {sizes}.", { sizes: listed([...new Set(sizes)].map(String)) })}{" "}
        {behind && t("It goes on behind the other games, so its players also sit at a table.")}
      </p>
      {pairing && (
        <Rows>
          <CouplesRow
            log={log}
            guests={candidates(log.evening, order, behind)}
            onTap={() => go<Draft>(path(), { ...order, couples: true })}
          />
        </Rows>
      )}
      {Options && (
        <details class="folded">
          <summary>{t("Options")}</summary>
          <div class="stack close">
            <Options
              chosen={new Fields(options)}
              change={(changes) =>
                revise<Order>({
                  options: { ...order.options, [rules]: { ...options, ...changes } },
                })}
            />
          </div>
        </details>
      )}
    </Section>
  );
}

function verdict({ evening }: Log, order: Order, tables: TableSize[]): string {
  if (!order.games.length) return t("Choose one game or several.");
  const behind = order.games.every(isBehind);
  const seated = sum(
    tables.filter(({ rules }) => isBehind(rules) === behind).map(({ size }) => size),
  );
  const [left, present] = [free(evening, order, behind).length - seated, evening.present().length];
  return [
    t("Seated: {seated} of {present}.", { seated, present }),
    left > 0 && tn("{count} guest fits no table.", "{count} guests fit no table.", left),
  ].filter(Boolean).join(" ");
}
