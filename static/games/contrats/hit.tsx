// Declaring a hit: the target, the killer, the two lines, and what a blown cover costs.

import { drawn, one, pick, type Questions } from "../../play/questions.ts";
import type { Asking, Form } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { explain, t } from "../../ui/language.ts";
import { Notice } from "../../ui/text.tsx";
import { Spread } from "./cards.tsx";
import { shown } from "./deck.ts";
import { type LinePicks, whatLevel } from "./lines.tsx";
import { ARREST, type Contract, type Contrats, type Event, type Hit, verdict } from "./rules.ts";
import { dollars, equipmentOf, tidy, titleOf } from "./words.ts";

interface Picks extends LinePicks {
  /** The hit that is being corrected. */
  recorded: Hit;
}

export const hit: Form<Contrats, Event, Hit, Picks> = {
  title: () => t("Declare a hit"),
  canHappen: ({ table }) => table.length > 0,
  picks: (recorded) => {
    const { player, contract, operation, cover } = recorded;
    return { player, contract, [equippedFor(contract)]: true, operation, cover, recorded };
  },
  *ask(asking) {
    const { state, people, name, picks } = asking;
    const contract = state.onTable(yield* whichContract(state, t("Target"), t("Which target?")));
    const player = yield* one({
      name: "player",
      label: t("Hired killer"),
      question: t("Who declares the hit?"),
      choices: people(state.free),
    });
    const needsEquipment = contract.needs.length > 0;
    if (needsEquipment && !(yield* isEquipped(contract, name(player)))) yield* unequipped(contract);
    const operation = yield* whatLevel("operation", contract, picks);
    const cover = yield* whatLevel("cover", contract, picks);
    const exposed = verdict(contract, operation, cover) === "exposed";
    const canPay = exposed && state.killer(player).held.length > 0;
    const forfeit = canPay && (yield* whatForfeit(asking, player));
    return {
      type: "hit",
      player,
      contract: contract.id,
      ...(needsEquipment && { equipment: contract.needs }),
      operation,
      cover,
      ...(forfeit && { forfeit }),
    };
  },
};

/** The id of one that is on the table. */
export function whichContract({ table, cards }: Contrats, label: string, question: string) {
  return one({
    name: "contract",
    label,
    question,
    choices: table.map((contract) => ({ value: contract.id, label: titleOf(contract, cards) })),
    draw: () => ({
      body: (
        <Spread
          contracts={table}
          among={cards}
          onChoose={({ id }) => pick({ contract: id })}
        />
      ),
    }),
  });
}

/** One answer a contract, so that another target asks again. */
function equippedFor(id: string): string {
  return `equipped for ${id}`;
}

function isEquipped(contract: Contract, name: string): Questions<boolean> {
  return one({
    name: equippedFor(contract.id),
    label: t("Equipment"),
    question: t("{name} must show: {equipment}", { name, equipment: equipmentOf(contract) }),
    choices: [
      { value: true, label: t("It is all there") },
      { value: false, label: t("Something is missing") },
    ],
  });
}

/** A dead end. The rules would refuse too, but name the deck's equipment in English. */
function unequipped({ needs }: Contract): Questions<never> {
  const details = { equipment: needs.map(tidy).map(shown).join(", ") };
  return drawn<never>({
    name: "unequipped",
    label: t("Equipment"),
    question: t("Something is missing"),
    draw: () => ({
      body: <Notice alarm text={explain({ code: "equipment_missing", details })} />,
      actions: <Button look="primary" onTap={null}>{t("Record")}</Button>,
    }),
  });
}

/** What a recorded hit cost, if its cover was blown: otherwise nobody was ever asked. */
function paid(state: Contrats, { contract, operation, cover, forfeit }: Hit) {
  if (verdict(state.onTable(contract), operation, cover) === "exposed") return forfeit ?? false;
}

/** The id of the contract given up, or false for a marker. */
function whatForfeit({ state, name, picks }: Asking<Contrats, Event, Picks>, player: string) {
  const { held, markers } = state.killer(player);
  const count = markers + 1;
  const detail = count < ARREST
    ? t("That makes {count} of {limit}", { count, limit: ARREST })
    : t("The third: an arrest");
  const contracts = held.map((contract) => ({
    value: contract.id,
    label: t("Gives up “{title}”", { title: titleOf(contract, state.cards) }),
    detail: t("Loses {money}", { money: dollars(contract.reward) }),
  }));
  return one<string | false>({
    name: `forfeit of ${player}`,
    presumed: picks.recorded?.player === player ? paid(state, picks.recorded) : undefined,
    label: t("Blown cover"),
    question: t("The cover is blown. {name}…", { name: name(player) }),
    choices: [{ value: false, label: t("Takes a marker"), detail }, ...contracts],
  });
}
