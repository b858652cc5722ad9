// Things that only the laptop can draw.

import type { Laptop } from "../sync/sync.ts";
import type { Tap } from "../ui/button.tsx";
import { language, t } from "../ui/language.ts";
import { complain } from "../ui/messages.ts";

export function needsTheLaptop(): void {
  complain(t("This needs the laptop. Move closer to it, and try again."));
}

/** It must have the latest entries first. */
export function fromTheLaptop(laptop: Laptop, show: () => unknown): Tap {
  return async () => ((await laptop.sync()) ? show() : needsTheLaptop());
}

/** Opens a print sheet. */
export function printed(laptop: Laptop, sheet: string, query: string[] = []): Tap {
  return fromTheLaptop(
    laptop,
    () => location.assign(`/print/${sheet}?${[`lang=${language}`, ...query].join("&")}`),
  );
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
