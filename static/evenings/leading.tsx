// From the remote, the way to what a host leads step by step.

import { useContext } from "preact/hooks";
import { byTable, titleOf } from "../frame/names.ts";
import { Screens } from "../play/place.ts";
import type { Log } from "../store/log.ts";
import { t } from "../ui/language.ts";
import { Row } from "../ui/rows.tsx";

export function LeadingRows({ log: { id, evening } }: { log: Log }) {
  const [screens, running] = [useContext(Screens), evening.running()];
  // Forty tables play five games at most: each is taught as its latest table plays it.
  const taught = [...new Map(running.map((game) => [game.rules, game])).values()];
  const introduced = byTable(running).filter(({ rules, table }) =>
    screens[rules].pages?.introductions && table.history().some(({ event }) => event)
  );
  return (
    <>
      {taught.map((game) => (
        <Row
          key={game.rules}
          title={t("A lesson")}
          detail={titleOf(game)}
          icon="book"
          to={`/e/${id}/g/${game.id}/lesson`}
        />
      ))}
      {introduced.map((game) => (
        <Row
          key={game.id}
          title={t("The introductions")}
          detail={titleOf(game)}
          icon="rings"
          to={`/e/${id}/g/${game.id}/introductions`}
        />
      ))}
      {evening.unshelved().length > running.length && (
        <Row title={t("The finale")} icon="play" to={`/e/${id}/finale`} />
      )}
    </>
  );
}
