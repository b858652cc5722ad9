// Before recording: new contracts, to check against the cards, or the reasons for a ruling.

import type { Turn } from "../../play/screen.ts";
import { Icon } from "../../ui/icons.tsx";
import { figure, t } from "../../ui/language.ts";
import { Spread } from "./cards.tsx";
import type { Contrats, Event, Hit } from "./rules.ts";
import { discardsOf } from "./story.ts";
import { standing } from "./words.ts";

export function Preview({ event, turn }: { event: Event; turn: Turn<Contrats> }) {
  if (event.type === "hit") return <Ruling hit={event} turn={turn} />;
  const { before, after } = turn;
  return <Spread contracts={after.cards.slice(before.cards.length)} among={after.cards} />;
}

function Ruling({ hit, turn }: { hit: Hit; turn: Turn<Contrats> }) {
  const contract = turn.before.onTable(hit.contract);
  const [discards] = discardsOf(hit, turn);
  return (
    <>
      <table class="contrats-table">
        <thead>
          <tr>
            <th scope="col">{t("Line")}</th>
            <th scope="col">{t("Total")}</th>
            <th scope="col">{t("Needed")}</th>
            <th scope="col">{t("Level")}</th>
          </tr>
        </thead>
        <tbody>
          <Level line={t("Operation")} total={hit.operation} needed={contract.operation} />
          <Level line={t("Cover")} total={hit.cover} needed={contract.cover} />
        </tbody>
      </table>
      {discards && <p class="lead">{discards}</p>}
    </>
  );
}

function Level({ line, total, needed }: { line: string; total: number; needed: number }) {
  const reached = total >= needed;
  return (
    <tr class={reached ? undefined : "short"}>
      <th scope="row">{line}</th>
      <td>{figure(total)}</td>
      <td>{needed}</td>
      <td class="contrats-standing">
        <Icon name={reached ? "check" : "close"} />
        {standing(total, needed)}
      </td>
    </tr>
  );
}
