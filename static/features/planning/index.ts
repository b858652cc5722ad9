// Before the party: the programme, the invitation and a rehearsal.

export { BringingPage } from "./bringing.tsx";
export { InvitationPage, InvitationRow } from "./invitation.tsx";
export { PartyPage } from "./party.tsx";
export { ProgrammePage, ProgrammeRow } from "./programme.tsx";
export { DeleteRehearsal, RehearsalNotice, RehearsalRow } from "./rehearsal.tsx";
export { RoundPage } from "./round.tsx";
