// The series: the points, and who held which role in each round.

import type { At } from "../../play/screen.ts";
import { Icon } from "../../ui/icons.tsx";
import { t, tn } from "../../ui/language.ts";
import { Standings } from "../../ui/standings.tsx";
import { Section } from "../../ui/text.tsx";
import type { Assassin, Event } from "./rules.ts";

type Props = At<Assassin, Event>;

/** Nothing until a round is finished. */
export function Series({ place }: Props) {
  if (!place.state.rounds.length) return null;
  return (
    <>
      <Section title={t("The series")}>
        <Ranking place={place} />
      </Section>
      <Section title={t("Who held which role")}>
        <PastRounds place={place} />
      </Section>
    </>
  );
}

function Ranking({ place: { state: game, table, name } }: Props) {
  const { winners, out } = table.result();
  const players = game.players.map((seat) => ({
    name: name(seat),
    points: game.score(seat),
    winner: winners.includes(seat),
    remark: [...rolesHeld(game, seat), ...(out.includes(seat) ? [t("has left")] : [])].join(" · "),
  }));
  return <Standings label={t("The series")} players={players} rules={table.rules} />;
}

/** Such as "Assassin × 2". */
function rolesHeld({ rounds }: Assassin, seat: string): string[] {
  const titles = [
    ["police", t("Police officer")],
    ["assassin", t("Assassin")],
    ["accomplice", t("Accomplice")],
  ] as const;
  return titles.flatMap(([role, title]) => {
    const times = rounds.filter((played) => played[role] === seat).length;
    return times ? [`${title}\u00a0×\u00a0${times}`] : [];
  });
}

/** Latest first. */
function PastRounds({ place: { state, name } }: Props) {
  const lines = state.rounds.map(({ police, assassin, accomplice, winner }, index) => (
    <tr key={index}>
      <th scope="row" class="assassin-number">{index + 1}</th>
      <td>
        {winner === "police" && <Crown />}
        <span>{name(police)}</span>
      </td>
      <td>
        {winner === "assassin" && <Crown />}
        <span>{name(assassin)}</span>{" "}
        {accomplice && <small>{t("with {name}", { name: name(accomplice) })}</small>}
      </td>
    </tr>
  ));
  return (
    <table class="assassin-table" aria-label={t("Who held which role")}>
      <thead>
        <tr>
          <th scope="col" class="assassin-number">{t("Round")}</th>
          <th scope="col">{t("Police officer")}</th>
          <th scope="col">{t("Assassin")}</th>
        </tr>
      </thead>
      <tbody>{lines.reverse()}</tbody>
    </table>
  );
}

function Crown() {
  return (
    <span class="assassin-crown" role="img" aria-label={t("Winner")}>
      <Icon name="crown" />
    </span>
  );
}

export function Outcome({ place: { state: game, table } }: Props) {
  const { winners } = table.result();
  const [best, total] = [game.score(winners[0]), game.rounds.length];
  const won = tn("{count} round won out of {total}.", "{count} rounds won out of {total}.", best, {
    total,
  });
  return <p>{winners.length > 1 ? `${won} ${t("A tie shares the win.")}` : won}</p>;
}
