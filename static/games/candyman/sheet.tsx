// The score sheet: a column a player, a row a round, the latest just under the totals.

import type { After } from "../../core/evening/table.ts";
import type { At } from "../../play/screen.ts";
import { Icon } from "../../ui/icons.tsx";
import { figure, signed, t } from "../../ui/language.ts";
import { Badge, hasRole, STAR, SWEET } from "./marks.tsx";
import type { Candyman, Event } from "./rules.ts";

// A phone shows no scroll bar, and its edge may fall between two columns.
const COLUMNS_IN_VIEW = 6;

export function Sheet({ place }: At<Candyman, Event>) {
  const [game, rounds] = [place.state, place.table.after("round")];
  return (
    <div class="stack close">
      <div class="candyman-sheet" role="region" tabindex={0} aria-labelledby="candyman-caption">
        <table>
          <caption class="unseen" id="candyman-caption">{t("Score sheet")}</caption>
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">{t("The round")}</span>
              </th>
              {game.players.map((seat) => (
                <th key={seat} scope="col">
                  <span class="candyman-name">{place.name(seat)}</span>{" "}
                  {game.roster.away.includes(seat) && <small>{t("has left")}</small>}
                </th>
              ))}
            </tr>
            <tr>
              <th scope="row">{t("Total")}</th>
              {game.players.map((seat) => <td key={seat}>{figure(game.score(seat))}</td>)}
            </tr>
          </thead>
          <tbody>
            {rounds.map((round) => (
              <tr key={round.move.id}>
                <th scope="row">
                  <button
                    type="button"
                    aria-label={t("Correct round {n}", { n: round.state.played })}
                    onClick={() => place.correct(round)}
                  >
                    <span>{round.state.played}</span>
                    <Icon name="pen" />
                  </button>
                </th>
                {game.players.map((seat) => <Cell key={seat} round={round} seat={seat} />)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {game.players.length > COLUMNS_IN_VIEW && (
        <p class="hint">{t("Slide the sheet sideways to see every player.")}</p>
      )}
      {rounds.length > 0 && <Key />}
    </div>
  );
}

/** The points of one round, over the total so far. */
function Cell(
  { round: { event, state, previous }, seat }: {
    round: After<Candyman, Event, "round">;
    seat: string;
  },
) {
  if (!state.roster.present.includes(seat)) {
    return (
      <td class="candyman-absent">
        <span class="unseen">{t("Not at the table")}</span>
      </td>
    );
  }
  return (
    <td class={hasRole(event, seat) ? "candyman-role" : undefined}>
      <Badge round={event} seat={seat} />
      <b>{signed(state.score(seat) - previous.state.score(seat))}</b>{" "}
      <small>{figure(state.score(seat))}</small>
    </td>
  );
}

function Key() {
  return (
    <p class="hint candyman-key">
      <span>
        <span class="mark">
          <Icon name={SWEET} />
        </span>{" "}
        {t("Candyman")}
      </span>
      <span>
        <span class="mark">
          <Icon name={STAR} />
        </span>{" "}
        {t("Officer")}
      </span>
      <span>{t("Under each round’s points, the total so far.")}</span>
    </p>
  );
}
