// How roles are marked, on the sheet and before a round is recorded.

import { Icon, type Outline } from "../../ui/icons.tsx";
import { t } from "../../ui/language.ts";
import type { Round } from "./rules.ts";

export const SWEET: Outline = {
  path: "M7.5 12a4.5 4.5 0 109 0 4.5 4.5 0 10-9 0L2 8v8zM16.5 12L22 8v8zM11 8.5l2 7",
};
export const STAR: Outline = {
  path: "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
};

export function hasRole({ candyman, police }: Round, seat: string): boolean {
  return seat === candyman || seat === police;
}

/** The sweet or the star, if this seat had a role in the round. */
export function Badge({ round, seat }: { round: Round; seat: string }) {
  if (!hasRole(round, seat)) return null;
  const [label, icon] = seat === round.candyman ? [t("Candyman"), SWEET] : [t("Officer"), STAR];
  return (
    <span>
      <span class="mark" role="img" aria-label={label}>
        <Icon name={icon} />
      </span>
    </span>
  );
}
