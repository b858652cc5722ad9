// The paired devices, and inviting another.

import { useEffect, useState } from "preact/hooks";
import type { Log } from "../../core/store/log.ts";
import { toApp } from "../../core/util/addresses.ts";
import { offerNewSlips } from "../../play/slips/replacing.ts";
import { Button } from "../../ui/button.tsx";
import { TextForm } from "../../ui/fields.tsx";
import { whyNoLaptop } from "../../ui/frame/laptop.tsx";
import { tidy, titleOf } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { useInterval } from "../../ui/hooks.ts";
import { dated, pack, t } from "../../ui/language.ts";
import { areYouSure, complain } from "../../ui/messages.ts";
import { back, go, moveAfter } from "../../ui/router.ts";
import { Rows, RowText } from "../../ui/rows.tsx";
import { Empty } from "../../ui/text.tsx";
import { type Invitation, InvitationCard, invite } from "./pairing_link.tsx";
import { type Recovery, RecoveryLink } from "./recovery.tsx";

interface Device {
  id: string;
  label: string;
  paired_at: number;
  /** Null if not since the laptop started. */
  heard_at: number | null;
  current: boolean;
  /** With none, it holds everything. */
  loans: { evening: string | null; game: string | null }[];
}

export function DevicesPage() {
  const phone = usePhone();
  const { laptop, store } = phone;
  /** The way back for a host who has unpaired their last phone, which must not store it. */
  const [wayBack, setWayBack] = useState<string | null>();
  const [devices, setDevices] = useState<Device[]>([]);
  const [invitation, setInvitation] = useState<Invitation>();
  const online = laptop.link === "online" && laptop.isHost;
  const list = async () => {
    const answer = online && await laptop.call<Device[]>("GET", "devices").catch(() => null);
    if (answer && answer.body) setDevices(answer.body);
  };
  useEffect(() => void list(), [online]);
  useInterval(2000, list); // So that a phone appears as it pairs.
  const rename = async ({ id }: Device, label: string) => {
    const { error } = await laptop.call("POST", `devices/${id}`, { body: { label } });
    if (error) complain(error.message);
    await list();
    return !error;
  };
  const unpair = async ({ id, label: name, current, loans }: Device) => {
    const title = current ? t("Unpair this device?") : t("Unpair “{name}”?", { name });
    const hadAll = !loans.length || loans.some(({ evening }) => !evening);
    const text = [
      t("It will send and receive nothing until it is paired again. It keeps the evenings that it already holds."),
    ];
    if (hadAll && pack.shared) {
      text.push(t("It may hold your recovery link, so that stops working. You get a new one."));
    }
    if (!(await areYouSure(title, text.join("\n"), t("Unpair")))) return;
    if (current) await laptop.sync(); // Its last chance to send.
    const { body, error } = await laptop.call<Recovery>("DELETE", `devices/${id}`);
    setInvitation(undefined); // The laptop has cancelled it.
    setWayBack(body?.recovery);
    await Promise.all([laptop.sync(), list()]);
    if (current || error) return;
    const held = ({ id, header }: Log) =>
      !header.lent && (hadAll || loans.some(({ evening, game }) => evening === id && !game));
    const offering = offerNewSlips(phone, store.living().filter(held));
    await moveAfter(offering, () => hadAll && pack.shared && go(toApp("recovery")));
  };

  const page = { title: t("Paired devices"), back: () => back(toApp("settings")), corner: false };
  if (wayBack) {
    return (
      <Page {...page} title={t("Recovery link")} busy>
        <p class="lead">{t("No phone is paired now. Keep this new link before you leave.")}</p>
        <RecoveryLink link={wayBack} />
      </Page>
    );
  }
  if (!online) {
    return (
      <Page {...page}>
        <Empty
          title={laptop.isPaired ? t("Offline") : t("Not paired")}
          text={whyNoLaptop(laptop)}
        />
      </Page>
    );
  }
  const another = (
    <Button
      look="primary"
      icon="plus"
      onTap={() => invite(laptop).then(setInvitation)}
    >
      {t("Pair another device")}
    </Button>
  );
  return (
    <Page {...page} actions={another}>
      {invitation && <InvitationCard invitation={invitation} />}
      <p class="hint">{t("These devices can run your evenings. Guests need no pairing.")}</p>
      <Rows>
        {devices.map((device) => (
          <DeviceRow
            key={device.id}
            device={device}
            onRename={(label) => rename(device, label)}
            onUnpair={() => unpair(device)}
          />
        ))}
      </Rows>
    </Page>
  );
}

interface DeviceProps {
  device: Device;
  onRename(label: string): Promise<boolean>;
  onUnpair(): unknown;
}

function DeviceRow({ device, onRename, onUnpair }: DeviceProps) {
  const { store } = usePhone();
  const [naming, setNaming] = useState(false);
  const rename = async (typed: string) => setNaming(!(await onRename(tidy(typed))));
  return (
    <li class="device">
      <RowText title={device.label} detail={whichDevice(device, store.now())} />
      {device.loans.map(({ evening, game }) => {
        const known = store.logs.get(evening ?? "")?.evening;
        const table = known?.games.get(game ?? "");
        const what = [known?.name, table && titleOf(table)].filter(Boolean).join(" · ");
        const role = game ? t("Captain: {what}", { what }) : t("Co-host: {what}", { what });
        return known && <p key={`${evening} ${game}`} class="hint">{role}</p>;
      })}
      {naming && (
        <TextForm
          label={t("Name of the device")}
          action={t("Rename")}
          value={device.label}
          onSubmit={rename}
        />
      )}
      <div class="buttons">
        <Button onTap={() => setNaming(!naming)}>{naming ? t("Cancel") : t("Name it")}</Button>
        <Button look="danger" onTap={onUnpair}>{t("Unpair")}</Button>
      </div>
    </li>
  );
}

function whichDevice({ current, paired_at, heard_at }: Device, now: number): string {
  if (current) return t("This device");
  const when = (moment: number) => ({
    date: dated(moment, { dateStyle: "medium", timeStyle: "short" }),
  });
  const paired = t("Paired on {date}", when(paired_at));
  if (!heard_at) return paired;
  const heard = now - heard_at < 10_000
    ? t("In use now")
    : t("Last used on {date}", when(heard_at));
  return `${heard} · ${paired}`;
}
