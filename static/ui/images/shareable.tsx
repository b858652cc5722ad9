// A card and its message: sent through the phone's share sheet, or else shown to save and copy.

import { useEffect, useState } from "preact/hooks";
import { Button } from "../button.tsx";
import { fileOf, handOver } from "../download.ts";
import { t } from "../language.ts";
import { guarded } from "../messages.ts";
import { copy, offer } from "../send_link.tsx";
import { Section } from "../text.tsx";
import { type Block, stack } from "./blocks.ts";
import { drawCard } from "./canvas.ts";

export interface ShareImage {
  /** Of the file. */
  name: string;
  blocks: Block[];
  /** To paste beside the image. */
  text: string;
}

export function Shareable({ name, blocks, text, rehearsal }: ShareImage & { rehearsal: boolean }) {
  const stamp = rehearsal ? t("Rehearsal with pretend guests") : "";
  const says = `${stamp}\n${stack(0, ...blocks).says}`.trim();
  const message = `${stamp}\n${text}`.trim();
  const draw = () => drawCard(blocks, stamp);
  const drawn = useDrawn(says, draw);
  // The sheet opens only just after a tap, so the image is drawn then only if it is not ready.
  const giving = (give: (file: File) => unknown) => async () =>
    give(fileOf(name, "png", drawn?.says === says ? drawn.image : await draw()));
  const sheet = navigator.canShare?.({ files: [fileOf(name, "png", new Blob([], PNG))] });
  return (
    <>
      {drawn
        ? <img class="shareable" src={drawn.url} alt={drawn.says} />
        : <p class="shareable">{t("One moment…")}</p>}
      {!sheet && (
        <p class="hint">{t("You can also hold a finger on the image, to save or send it.")}</p>
      )}
      <div class="buttons under-thumb">
        {sheet && (
          <Button look="primary" icon={SHARE} onTap={giving(send)}>
            {t("Share it")}
          </Button>
        )}
        <Button
          look={sheet ? undefined : "primary"}
          icon="save"
          onTap={giving(handOver)}
        >
          {t("Save the image")}
        </Button>
      </div>
      <Section title={t("A few words to go with it")}>
        <p class="to-paste">{message}</p>
        <Button icon="cards" onTap={() => copy(message)}>{t("Copy the text")}</Button>
      </Section>
    </>
  );
}

/** Long enough not to draw a card at each letter. */
const TYPING = 250;
const PNG = { type: "image/png" };
export const SHARE = { path: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3" };

/** Without the text: given both, some messaging apps on iOS keep it and drop the image. */
async function send(file: File): Promise<void> {
  if (await offer({ files: [file] }) === "refused") await handOver(file);
}

/** The last image stays on screen until the next one is ready. */
function useDrawn(says: string, draw: () => Promise<Blob>) {
  const [drawn, setDrawn] = useState<{ says: string; image: Blob; url: string }>();
  useEffect(() => {
    let wanted = true;
    const redraw = guarded(async () => {
      const image = await draw();
      if (wanted) setDrawn({ says, image, url: URL.createObjectURL(image) });
    });
    const timer = setTimeout(redraw, drawn ? TYPING : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [says]);
  useEffect(() => () => drawn && URL.revokeObjectURL(drawn.url), [drawn]);
  return drawn;
}
