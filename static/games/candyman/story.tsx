// One round: in sentences to read aloud, and as each player's points.

import type { Turn } from "../../play/screen.ts";
import { figure, listed, signed, t, tn } from "../../ui/language.ts";
import { Badge } from "./marks.tsx";
import type { Candyman, Round } from "./rules.ts";

export function tellRound(round: Round, turn: Turn<Candyman>): string {
  return [
    t("Round {n}.", { n: turn.after.played }),
    tellSales(round, turn),
    tellInquiry(round, turn),
  ].join(" ");
}

function tellSales({ candyman, police, buyers }: Round, { before, name }: Turn<Candyman>): string {
  const who = { name: name(candyman) };
  if (!buyers.length) return t("{name}, the Candyman, sells nothing.", who);
  if (buyers.length === before.customers(candyman, police).length) {
    return t("{name}, the Candyman, sells to everyone.", who);
  }
  return tn(
    "{name}, the Candyman, sells {count} sweet.",
    "{name}, the Candyman, sells {count} sweets.",
    buyers.length,
    who,
  );
}

/** Nothing if `tellRound` says it already. */
export function tellBuyers(
  { candyman, police, buyers }: Round,
  { before, name }: Turn<Candyman>,
): string {
  const customers = before.customers(candyman, police);
  if (!buyers.length || buyers.length === customers.length) return "";
  const names = listed(customers.filter((seat) => buyers.includes(seat)).map(name));
  return t("Sold to: {names}.", { names });
}

function tellInquiry({ police, accused, caught }: Round, { name }: Turn<Candyman>): string {
  const who = { name: name(police), names: listed(accused.map(name)) };
  if (accused.length) {
    return caught
      ? t("{name}, the officer, wrongly accuses {names}, then makes the arrest.", who)
      : t("{name}, the officer, wrongly accuses {names}, and makes no arrest.", who);
  }
  return caught
    ? t("{name}, the officer, makes the arrest.", who)
    : t("{name}, the officer, makes no arrest.", who);
}

/** What a round gives each player present, the two roles first. */
export function Gains(
  { round, turn: { before, after, name } }: { round: Round; turn: Turn<Candyman> },
) {
  const seats = [round.candyman, round.police, ...before.customers(round.candyman, round.police)];
  return (
    <table class="score-list" aria-label={t("Points for this round")}>
      <thead>
        <tr>
          <th scope="col" class="score-who">{t("Player")}</th>
          <th scope="col">{t("Points")}</th>
          <th scope="col">{t("Total")}</th>
        </tr>
      </thead>
      <tbody>
        {seats.map((seat) => (
          <tr key={seat}>
            <th scope="row" class="score-who">
              <Badge round={round} seat={seat} />
              <span>{name(seat)}</span>{" "}
              <small>{reasons(round, seat).filter(Boolean).join(" · ")}</small>
            </th>
            <td>
              <b>{signed(after.score(seat) - before.score(seat))}</b>
            </td>
            <td>{figure(after.score(seat))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function reasons({ candyman, police, buyers, accused, caught }: Round, seat: string) {
  if (seat === candyman) {
    return [tn("{count} sweet", "{count} sweets", buyers.length), caught && t("arrest")];
  }
  if (seat === police) {
    const mistakes = tn("{count} false lead", "{count} false leads", accused.length);
    return [accused.length > 0 && mistakes, caught && t("arrest")];
  }
  return [
    buyers.includes(seat) && t("bought a sweet"),
    accused.includes(seat) && t("wrongly accused"),
  ];
}
