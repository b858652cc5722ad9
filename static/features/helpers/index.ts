// Co-hosts and captains.

export { hasCaptains, useBorrowers } from "./delegations.ts";
export { captainLine, CaptainPage, CaptainRow, HelperRows, HelpersPage } from "./helpers.tsx";
export { HandBack, LentPage, OwnTablesPage } from "./own_tables.tsx";
