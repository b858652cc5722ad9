import { deepStrictEqual as same } from "node:assert/strict";
import { among, latecomers } from "../../../../static/games/candyman/customers.ts";
import { Party } from "../../../support/deno/party.ts";

const roles = ["Kim", "Pia"];

Deno.test("nobody becomes ticked because a buyer or the Candyman has left", () => {
  const ticks = { buyers: ["Ana", "Ben"], roles };
  same(among(["Ben", "Cléo"], roles, ticks).buyers, ["Ben"]);
  same(among(["Ben", "Cléo"], ["Ana", "Pia"], ticks).buyers, ["Ben"]);
});

Deno.test("if everyone bought, everyone still did once the roles are corrected", () => {
  const ticks = { buyers: ["Ana", "Ben"], roles };
  same(among(["Kim", "Ben"], ["Ana", "Pia"], ticks).buyers, ["Kim", "Ben"]);
  same(among(["Ana", "Ben", "Cléo"], roles, ticks).buyers, ["Ana", "Ben"]);
});

Deno.test("a guest is a latecomer until a round ends or the roles are dealt", () => {
  const party = new Party(6);
  const [{ guests }, game] = [party, party.start("candyman", 0, 4)];
  const [candyman, police] = guests;
  party.play(game, { type: "join", player: guests[4] });
  same(latecomers(game.table), [guests[4]]);
  party.play(game, { type: "round", candyman, police, buyers: [], accused: [], caught: true });
  party.play(game, { type: "join", player: guests[5] });
  same(latecomers(game.table), [guests[5]]);
  party.write({ kind: "deal", game: game.id, after: game.head, order: party.draw(6) });
  same(latecomers(game.table), []);
});
