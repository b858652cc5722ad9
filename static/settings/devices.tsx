// The paired devices, and inviting another.

import { useEffect, useState } from "preact/hooks";
import { Page } from "../frame/page.tsx";
import { usePhone } from "../frame/phone.ts";
import { Button } from "../ui/button.tsx";
import { useInterval } from "../ui/hooks.ts";
import { dated, t } from "../ui/language.ts";
import { back } from "../ui/router.ts";
import { Rows, RowText } from "../ui/rows.tsx";
import { Empty } from "../ui/text.tsx";
import { type Invitation, InvitationCard, invite } from "./invitation.tsx";

interface Device {
  id: string;
  label: string;
  paired_at: number;
  current: boolean;
}

export function DevicesPage() {
  const { laptop } = usePhone();
  const [devices, setDevices] = useState<Device[]>([]);
  const [invitation, setInvitation] = useState<Invitation>();
  const online = laptop.link === "online";
  const list = async () => {
    const answer = online && await laptop.call<Device[]>("GET", "devices").catch(() => null);
    if (answer && answer.body) setDevices(answer.body);
  };
  useEffect(() => void list(), [online]);
  useInterval(2000, list); // So that a phone appears as it pairs.
  const unpair = async (id: string) => {
    await laptop.call("DELETE", `devices/${id}`);
    setInvitation(undefined); // The laptop has cancelled it.
    await Promise.all([laptop.sync(), list()]);
  };

  const page = { title: t("Paired devices"), back: () => back("/settings"), corner: false };
  if (!online) {
    return (
      <Page {...page}>
        <Empty
          title={t("Laptop out of reach")}
          text={t("The list is kept on the laptop. Move closer to it.")}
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
            onUnpair={() => unpair(device.id)}
          />
        ))}
      </Rows>
    </Page>
  );
}

function DeviceRow({ device, onUnpair }: { device: Device; onUnpair(): unknown }) {
  const date = dated(device.paired_at, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li class="row">
      <RowText
        title={device.label}
        detail={device.current ? t("This device") : t("Paired on {date}", { date })}
      />
      <span>
        <Button look="quiet" onTap={onUnpair}>{t("Unpair")}</Button>
      </span>
    </li>
  );
}
