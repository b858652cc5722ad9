// The link to the board, for a television.

import { newToken } from "../base/chance.ts";
import { fromTheLaptop, QrCode } from "../frame/laptop.tsx";
import { Page } from "../frame/page.tsx";
import { usePhone } from "../frame/phone.ts";
import type { Log } from "../store/log.ts";
import { language, t } from "../ui/language.ts";
import { go, up } from "../ui/router.ts";
import { Row, Rows } from "../ui/rows.tsx";

export function BoardRow({ log }: { log: Log }) {
  const { store, laptop } = usePhone();
  const open = async () => {
    if (!log.evening.board) await store.record(log, { kind: "board", token: newToken() });
    await fromTheLaptop(laptop, () => go(`/e/${log.id}/board`))();
  };
  return (
    <Row
      title={t("The board")}
      detail={t("For a television, or the laptop")}
      icon="board"
      onTap={open}
    />
  );
}

export function BoardPage({ log }: { log: Log }) {
  const { laptop } = usePhone();
  const link = `/b/${log.evening.board}`;
  return (
    <Page title={t("The board")} back={() => up(`/e/${log.id}`)}>
      <QrCode source={`/print/${log.id}/board.svg`} text={laptop.summary.address + link} />
      <p class="hint">
        {t("It follows the evening by itself. It holds no secret, and can change nothing.")}
      </p>
      <Rows>
        <Row title={t("Open it on this screen")} icon="board" href={`${link}?lang=${language}`} />
      </Rows>
    </Page>
  );
}
