// Making this phone another host's, which asks first if it has evenings of its own.

import { ownEvenings } from "../../core/store/own_evenings.ts";
import { Unreachable } from "../../core/sync/transport.ts";
import type { Phone } from "../../ui/frame/phone.ts";
import { t } from "../../ui/language.ts";
import { areYouSure, complain } from "../../ui/messages.ts";

/** False if the server refused, or the host did. */
export async function join({ laptop, store }: Phone, path: string, fields = {}): Promise<boolean> {
  const ask = (move: boolean) =>
    laptop.call("POST", path, {
      body: { ...fields, evenings: ownEvenings(store), move },
      timeout: 60_000,
    }).catch((failure) => {
      if (!(failure instanceof Unreachable && failure.isRefusal)) throw failure;
      return { error: { code: "limit", message: failure.message } };
    });
  let { error } = await ask(false);
  if (error?.code === "own_evenings") {
    if (!(await areYouSure(t("Move your evenings?"), error.message, t("Move them")))) return false;
    ({ error } = await ask(true));
  }
  if (error) complain(error.message);
  else await laptop.sync();
  return !error;
}
