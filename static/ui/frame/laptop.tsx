// Things that only the laptop can draw.

import type { Laptop } from "../../core/sync/sync.ts";
import { Unreachable } from "../../core/sync/transport.ts";
import type { Tap } from "../button.tsx";
import { handOver, sharesFiles } from "../download.ts";
import { language, t } from "../language.ts";
import { failures } from "../messages.ts";
import { moveAfter } from "../router.ts";

/** The overlays say why it does not answer, through `whyNoLaptop`. */
export function needsTheLaptop(): void {
  failures.send(new Unreachable("offline"));
}

/** Moving closer helps only a phone that is paired, and out of range. */
export function whyNoLaptop(
  laptop: Laptop,
  { link, message } = new Unreachable("offline"),
): string {
  if (link === "unpaired" || !laptop.isPaired) {
    return t("This needs the laptop, and this phone is not paired. Pair it in Settings.");
  }
  return message || laptop.message || t("This needs the laptop. Move closer to it, and try again.");
}

/** It must have the latest entries first. */
export function fromTheLaptop(laptop: Laptop, show: () => unknown): Tap {
  return () => moveAfter(laptop.sync(), (reached) => (reached ? show() : needsTheLaptop()));
}

/** Opens a print sheet. */
export function printed(laptop: Laptop, sheet: string, query: string[] = []): Tap {
  return fromTheLaptop(
    laptop,
    () => location.assign(`/print/${sheet}?${[`lang=${language}`, ...query].join("&")}`),
  );
}

/** Hands over a file that the laptop makes. */
export function fileFrom(laptop: Laptop, path: string, lang = language): Tap {
  const address = `/print/${path}?lang=${lang}`;
  return async () => {
    if (!(await laptop.sync())) return needsTheLaptop();
    if (!sharesFiles()) return location.assign(address);
    const response = await fetch(address, { signal: AbortSignal.timeout(20_000) }).catch(() =>
      null
    );
    if (!response) return needsTheLaptop();
    const name = response.headers.get("Content-Disposition")?.match(/filename=(.+)/)?.[1];
    if (!response.ok || !name) throw new Error(`No file: ${response.status}`);
    const content = await response.blob();
    await handOver(new File([content], name, { type: content.type.split(";")[0] }));
  };
}

export function QrCode({ title, source, text }: { title?: string; source: string; text: string }) {
  return (
    <div class="invitation">
      {title && <h2>{title}</h2>}
      <div>
        <img class="qr" src={source} alt={t("QR code")} />
      </div>
      <p>{text}</p>
    </div>
  );
}
