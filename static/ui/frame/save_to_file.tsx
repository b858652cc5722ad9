// Saving evenings to a file.

import { backupOf, MAX_MEGABYTES } from "../../core/store/backup.ts";
import type { Log } from "../../core/store/log.ts";
import { download } from "../download.ts";
import { t } from "../language.ts";
import { complain } from "../messages.ts";
import { Row } from "../rows.tsx";

export async function saveFile(logs: Log[]): Promise<void> {
  const name = logs.length === 1 ? logs[0].evening.name : t("Your evenings");
  const content = new Blob([JSON.stringify(backupOf(logs))], { type: "application/json" });
  if (content.size <= MAX_MEGABYTES * 2 ** 20) return await download(name, "json", content);
  const size = t("A saved file holds at most {limit} MB.", { limit: MAX_MEGABYTES });
  const way = logs.length > 1
    ? t("Save each evening by itself, under “Keepsakes and files”.")
    : t("To keep this evening, copy Témoin’s data folder on the laptop.");
  complain(`${size} ${way}`);
}

export function SaveRow({ title, logs }: { title: string; logs: Log[] }) {
  const detail = t(
    "The file holds the secrets of running games, and every slip. Keep it to yourself.",
  );
  return <Row title={title} detail={detail} icon="save" onTap={() => saveFile(logs)} />;
}
