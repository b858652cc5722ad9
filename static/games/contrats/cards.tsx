// Contracts as they lie on the table.

import { classes } from "../../ui/classes.ts";
import { t } from "../../ui/language.ts";
import { guarded } from "../../ui/messages.ts";
import { numberOf } from "./deck.ts";
import type { Contract } from "./rules.ts";
import { dollars, equipmentOf, titleOf } from "./words.ts";

export type Choose = (contract: Contract) => unknown;

interface SpreadProps {
  contracts: readonly Contract[];
  /** Those among which a contract with no title is numbered. */
  among?: readonly Contract[];
  /** Makes them buttons. */
  onChoose?: Choose;
  /** Makes them toggles. */
  chosen?(contract: Contract): boolean;
}

export function Spread({ contracts, among = [], onChoose, chosen }: SpreadProps) {
  return (
    <ul class="contrats-spread">
      {contracts.map((contract) => {
        const face = <Face contract={contract} title={titleOf(contract, among)} />;
        return (
          <li key={contract.id}>
            {onChoose
              ? (
                <button
                  type="button"
                  class="contrats-card"
                  aria-pressed={chosen?.(contract)}
                  onClick={guarded(() => onChoose(contract))}
                >
                  {face}
                </button>
              )
              : <div class="contrats-card">{face}</div>}
          </li>
        );
      })}
    </ul>
  );
}

function Face({ contract, title }: { contract: Contract; title: string }) {
  const number = numberOf(contract);
  return (
    <>
      <span class={classes("contrats-title", title.length > 30 && "long")}>{title}</span>{" "}
      {number > 0 && <small class="contrats-number">{t("No. {number}", { number })}</small>}{" "}
      {contract.needs.length > 0 && <small class="contrats-needs">{equipmentOf(contract)}</small>}
      {" "}
      <span class="contrats-terms">
        <span>
          {t("Operation")} <b>{contract.operation}</b>
        </span>{" "}
        <span>
          {t("Cover")} <b>{contract.cover}</b>
        </span>
      </span>{" "}
      <b class="contrats-reward">{dollars(contract.reward)}</b>
    </>
  );
}
