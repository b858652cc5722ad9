// This phone: pairing, installing, backups and a shared server's account.

export { DevicesPage } from "./devices.tsx";
export { FirstSteps, HostPage } from "./hosting.tsx";
export { InstallOffer, InstallPage, InstallRow } from "./install.tsx";
export { followName, nameToMoveTo } from "./lasting_name.ts";
export { ArrivePage, MovedPage, MovedRow } from "./moving.tsx";
export { PairPage } from "./pairing.tsx";
export { type Invitation, InvitationCard, invite, LaptopPage } from "./pairing_link.tsx";
export { RecoveryPage } from "./recovery.tsx";
export { followHttps } from "./secure_address.ts";
export { SettingsPage } from "./settings.tsx";
export { moveTo } from "./transfer_link.ts";
