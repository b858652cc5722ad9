// On every screen of a rehearsal, so that nobody takes it for the real evening.

import { eveningIn } from "../../core/util/addresses.ts";
import { t } from "../language.ts";
import { path } from "../router.ts";
import { usePhone } from "./phone.ts";

export function RehearsalMark() {
  const log = usePhone().store.logs.get(eveningIn(path()));
  if (!log?.evening.rehearsal) return null;
  return <p class="rehearsal">{t("Rehearsal with pretend guests")}</p>;
}
