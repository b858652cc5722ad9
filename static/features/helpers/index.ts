// Co-hosts and captains.

export { hasCaptains, useBorrowers } from "./delegations.ts";
export { captainLine, CaptainPage, HelpersPage, HelpersRow } from "./helpers.tsx";
export { HandBack, LentPage, OwnTablesPage } from "./own_tables.tsx";
