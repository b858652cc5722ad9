// The couples and their rings at a glance.

import type { At } from "../../play/screen.ts";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icons.tsx";
import { t, tn } from "../../ui/language.ts";
import { Memo } from "../../ui/memo.ts";
import { Section } from "../../ui/text.tsx";
import { IntroductionsRow } from "./introductions.tsx";
import { ranked } from "./ranking.ts";
import { Rings, Tokens } from "./rings.tsx";
import type { Amours, Couple, Event } from "./rules.ts";
import { Tale } from "./tale.tsx";
import { goneHome } from "./witnesses.ts";

type Props = At<Amours, Event>;

export function Board({ place }: Props) {
  const game = place.state;
  const { out, winners } = place.table.result();
  const cupid = game.cupid && game.cupidIsIn ? [game.cupid] : [];
  const playing = game.over ? ranked(game) : [...game.couples, ...cupid];
  const gone = goneHome(place.table, place.evening);
  return (
    <>
      {game.over && <Tale place={place} />}
      <IntroductionsRow place={place} above />
      <Section title={tn("{count} couple", "{count} couples", game.couples.length)}>
        <ul class="couples">
          {playing.map((who) =>
            typeof who === "string"
              ? <CupidCard key={who} place={place} seat={who} won={winners.includes(who)} />
              : (
                <CoupleCard
                  key={who.partners.join()}
                  place={place}
                  couple={who}
                  won={winners.includes(who.partners[0])}
                />
              )
          )}
        </ul>
      </Section>
      <Outs
        place={place}
        title={t("Out, but can still witness")}
        seats={out.filter((seat) => !gone.includes(seat))}
      />
      <Outs
        place={place}
        title={t("Gone home")}
        seats={out.filter((seat) => gone.includes(seat))}
      />
      <IntroductionsRow place={place} />
    </>
  );
}

function Outs({ place, title, seats }: Props & { title: string; seats: string[] }) {
  if (!seats.length) return null;
  return (
    <Section title={title}>
      <ul class="outs">{seats.map((seat) => <Out key={seat} place={place} seat={seat} />)}</ul>
    </Section>
  );
}

function CoupleCard({ place, couple, won }: Props & { couple: Couple; won: boolean }) {
  const [first, second] = couple.partners.map(place.name);
  const total = place.state.rings(couple);
  return (
    <Memo on={[first, second, won, couple.doubles, total]}>
      <li class={classes("couple", won && "winner")}>
        <span class="partners">
          <Icon name="crown" />
          <span>{first}</span> <i>&amp;</i> <span>{second}</span>
        </span>{" "}
        <Rings doubles={couple.doubles} total={total} />
      </li>
    </Memo>
  );
}

function CupidCard({ place: { state, name }, seat, won }: Props & { seat: string; won: boolean }) {
  return (
    <li class={classes("couple cupid", won && "winner")}>
      <span class="partners">
        <Icon name="crown" />
        <span>{name(seat)}</span> <small>{t("Black Cupid")}</small>
      </span>{" "}
      <Rings doubles={state.cupidDoubles} total={state.score(seat)} />
    </li>
  );
}

function Out({ place: { state, table, name }, seat }: Props & { seat: string }) {
  const [who, isCupid] = [{ name: name(seat) }, seat === state.cupid];
  // Someone who took over another seat leaves their old one among those who are out.
  const moved = table.seatOf(table.holder(seat)) !== seat;
  return (
    <li>
      <span>
        {moved ? t("{name} (former seat)", who) : isCupid ? t("{name} (Cupid)", who) : who.name}
      </span>
      <Tokens doubles={isCupid ? state.cupidDoubles : 0} total={state.score(seat)} />
    </li>
  );
}
