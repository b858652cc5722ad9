// Which real cards to pull for this table. The pack and the cast are this phone's preferences.

import { toggled } from "../../core/util/lists.ts";
import type { At } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { Chip, Chips } from "../../ui/chips.tsx";
import { Page } from "../../ui/frame/page.tsx";
import type { Phone } from "../../ui/frame/phone.ts";
import { t, tn } from "../../ui/language.ts";
import { back, go } from "../../ui/router.ts";
import { Row, Rows, RowText, Toggle } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import { type Extra, EXTRAS, type RoleName, roles, size } from "./deal.ts";
import { Face, type Pack } from "./face.tsx";
import type { Assassin, Event } from "./rules.ts";

type Props = At<Assassin, Event>;

/** A role, and the name of its card in each pack. */
type Wording = Record<"title" | "does" | Pack, string>;

const LOW_CARDS = 20; // Four suits of 2s to 6s, in either pack.

/** A function, since the language can change. */
function wording(): Record<Exclude<RoleName, "citizen">, Wording> {
  return {
    assassin: {
      title: t("Assassin"),
      does: t("Kills with a wink"),
      french: t("Ace of diamonds"),
      spanish: "As de espadas",
    },
    police: {
      title: t("Police officer"),
      does: t("Shows this card to accuse"),
      french: t("King of spades"),
      spanish: "Rey de bastos",
    },
    queen: {
      title: t("Queen"),
      does: t("Revives a victim with a blown kiss"),
      french: t("Queen of hearts"),
      spanish: "Sota de copas",
    },
    knight: {
      title: t("Knight"),
      does: t("Revives the queen with a finger on the lips"),
      french: t("Jack of hearts"),
      spanish: "Caballo de copas",
    },
    idiot: {
      title: t("Village idiot"),
      does: t("Acts as anyone but the officer"),
      french: t("7 of clubs"),
      spanish: "7 de oros",
    },
  };
}

/** The extras that this phone leaves out: the `without` of a deal. */
export function switchedOff({ preferences }: Phone): Extra[] {
  const kept = preferences.recall("assassin-without")?.split(",") ?? [];
  return EXTRAS.filter((card) => kept.includes(card));
}

function chosenPack({ preferences }: Phone): Pack {
  return preferences.recall("assassin-pack") === "spanish" ? "spanish" : "french";
}

function heading(game: Assassin): string {
  return tn("{count} card to pull", "{count} cards to pull", size(game));
}

/** On the board: the cards themselves until play begins, then one line. */
export function CardsToPull({ place }: Props) {
  const { rounds, inquiry, fullCast } = place.state;
  const title = heading(place.state);
  if (rounds.length || inquiry.begun) {
    return (
      <CardsLink place={place} title={title} detail={t("In the French or the Spanish pack")} />
    );
  }
  return (
    <Section title={title}>
      <Packs place={place} />
      <CardList place={place} />
      {fullCast && (
        <CardsLink
          place={place}
          title={t("Choose the roles")}
          detail={t("Queen, knight, village idiot")}
        />
      )}
    </Section>
  );
}

export function Prepare({ place }: Props) {
  const detail = t("With the roles in play, however you deal");
  return <CardsLink place={place} title={heading(place.state)} detail={detail} />;
}

function CardsLink({ place, title, detail }: Props & { title: string; detail: string }) {
  return (
    <Rows>
      <Row title={title} detail={detail} icon="cards" onTap={() => go(place.address("cards"))} />
    </Rows>
  );
}

export function CardsPage({ place }: Props) {
  const close = () => back(place.address());
  return (
    <Page
      title={t("Cards and roles")}
      back={close}
      actions={<Button look="primary" onTap={close}>{t("Back to the game")}</Button>}
    >
      <Section title={t("Optional roles")}>
        <Switches place={place} />
      </Section>
      <Section title={heading(place.state)}>
        <Packs place={place} />
        <CardList place={place} />
      </Section>
    </Page>
  );
}

/** A switch for each extra, or why a table this small has none. */
function Switches({ place: { state, phone } }: Props) {
  if (!state.fullCast) {
    return <p class="hint">{t("The queen, the knight and the idiot come in from six players.")}</p>;
  }
  const [off, words] = [switchedOff(phone), wording()];
  return (
    <>
      {EXTRAS.map((card) => (
        <Toggle
          key={card}
          title={words[card].title}
          detail={words[card].does}
          on={!off.includes(card)}
          onChange={() => phone.preferences.choose("assassin-without", toggled(off, card).join())}
        />
      ))}
      {off.includes("queen") && !off.includes("knight") && (
        <p class="hint">{t("Without a queen, the knight has nobody to revive.")}</p>
      )}
    </>
  );
}

function Packs({ place: { phone } }: Props) {
  const labels: Record<Pack, string> = { french: t("French pack"), spanish: t("Spanish pack") };
  return (
    <Chips>
      {Object.entries(labels).map(([pack, label]) => (
        <Chip
          key={pack}
          label={label}
          pressed={pack === chosenPack(phone)}
          onTap={() => phone.preferences.choose("assassin-pack", pack)}
        />
      ))}
    </Chips>
  );
}

/** Each card with a role, then the citizens as one line. */
function CardList({ place: { state, phone } }: Props) {
  const [pack, words] = [chosenPack(phone), wording()];
  const cast = roles(size(state), switchedOff(phone)).filter((card) => card !== "citizen");
  const citizens = size(state) - cast.length;
  const line = (card: RoleName, name: string, role: string) => (
    <li key={card} class="row assassin-card">
      <span>
        <Face pack={pack} card={card} />
      </span>
      <RowText title={name} detail={role} />
    </li>
  );
  return (
    <Rows>
      {cast.map((card) => {
        const { title, does, [pack]: name } = words[card];
        return line(card, name, `${title} · ${does}`);
      })}
      {line("citizen", plainCards(citizens), tn("{count} citizen", "{count} citizens", citizens))}
    </Rows>
  );
}

function plainCards(citizens: number): string {
  const low = Math.min(citizens, LOW_CARDS);
  const pulled = tn("{count} card from 2 to 6", "{count} cards from 2 to 6", low);
  const spare = citizens - low;
  const more = tn("and {count} more card with no role", "and {count} more with no role", spare);
  return spare ? `${pulled}, ${more}` : pulled;
}
