// Before the party: the programme, the invitation, sealed roles and a rehearsal.

export { BringingPage } from "./bringing.tsx";
export { InvitationPage, InvitationRow } from "./invitation.tsx";
export { Missing, MissingRow } from "./missing.tsx";
export { isDue, OpenButton } from "./opening.tsx";
export { PartyPage } from "./party.tsx";
export { ProgrammePage, ProgrammeRow } from "./programme.tsx";
export { DeleteRehearsal, RehearsalNotice, RehearsalRow } from "./rehearsal.tsx";
export { RoundPage } from "./round.tsx";
export { isHeldBack, PreparedPage, SealedPage, SealedRow } from "./sealed.tsx";
