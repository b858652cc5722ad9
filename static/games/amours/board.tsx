// The couples and their rings at a glance.

import { pass } from "../../dealing/pass.tsx";
import { slipsFit } from "../../dealing/status.ts";
import { printed } from "../../frame/laptop.tsx";
import type { At } from "../../play/place.ts";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/icons.tsx";
import { t, tn } from "../../ui/language.ts";
import { go } from "../../ui/router.ts";
import { Notice, Section } from "../../ui/text.tsx";
import { ranked } from "./outcome.tsx";
import { Rings, Tokens } from "./rings.tsx";
import type { Amours, Couple, Event } from "./rules.ts";
import { Tale } from "./tale.tsx";

type Props = At<Amours, Event>;

export function Board({ place }: Props) {
  const game = place.state;
  const { out, winners } = place.table.result();
  const couples = game.over ? ranked(game) : game.couples;
  return (
    <>
      {game.over && <Tale place={place} />}
      {!game.turns && !game.over && <BeforePlay place={place} />}
      <Section title={tn("{count} couple", "{count} couples", couples.length)}>
        <ul class="couples">
          {couples.map((couple) => (
            <CoupleCard
              key={couple.partners.join()}
              place={place}
              couple={couple}
              won={winners.includes(couple.partners[0])}
            />
          ))}
          {game.cupid && game.cupidIsIn && (
            <CupidCard place={place} seat={game.cupid} won={winners.includes(game.cupid)} />
          )}
        </ul>
      </Section>
      {out.length > 0 && (
        <Section title={t("Out, but can still witness")}>
          <ul class="outs">{out.map((seat) => <Out key={seat} place={place} seat={seat} />)}</ul>
        </Section>
      )}
    </>
  );
}

function CoupleCard({ place, couple, won }: Props & { couple: Couple; won: boolean }) {
  const [first, second] = couple.partners.map(place.name);
  return (
    <li class={classes("couple", won && "winner")}>
      <span class="partners">
        <Icon name="crown" />
        <span>{first}</span> <i>&amp;</i> <span>{second}</span>
      </span>{" "}
      <Rings doubles={couple.doubles} total={place.state.rings(couple)} />
    </li>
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

/** How guests learn their lovers, until one of them has. */
function BeforePlay({ place }: Props) {
  const { state: { chosenLovers }, phone: { laptop } } = place;
  if (place.game.seen.size || !(place.table.deal || chosenLovers)) return null;
  const ways = (
    <Button look="quiet" onTap={() => go(`${place.path}/deal`)}>{t("Other ways to deal")}</Button>
  );
  if (chosenLovers) {
    return (
      <Notice text={t("Nothing is secret yet: everyone chooses their own lover.")}>{ways}</Notice>
    );
  }
  if (laptop.link !== "online") {
    return (
      <Notice text={t("The lovers are dealt. Let each guest look at theirs.")}>
        <Button icon="phone" onTap={() => pass(place)}>{t("Pass the phone")}</Button>
        {ways}
      </Notice>
    );
  }
  return (
    <Notice text={t("The lovers are dealt. Each guest scans their slip to see theirs.")}>
      {!slipsFit(place) && (
        <Button icon="print" onTap={printed(laptop, `${place.log.id}/slips`)}>
          {t("Print the slips")}
        </Button>
      )}
      {ways}
    </Notice>
  );
}
