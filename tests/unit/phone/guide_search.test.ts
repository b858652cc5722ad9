import { deepStrictEqual as same } from "node:assert/strict";
import { search, termsOf } from "../../../static/pages/guide/matching.ts";

const TEXTS = [
  "Les joueurs éliminés peuvent être TÉMOINS.",
  "Un clin d’œil de l’assassin tue.",
  "Le témoin prend 1 alliance.",
  "Le jeu se joue de 8 à 16, without fuss.",
];
const found = (typed) => search(TEXTS, termsOf(typed));
const exactly = (...places) => ({ places, partial: false });

Deno.test("accents, case, ligatures, apostrophes and the order of words do not matter", () => {
  for (const typed of ["temoin elimine", " ÉLIMINÉS,témoin ", "e\u0301limine\u0301"]) {
    same(found(typed), exactly(0));
  }
  for (const typed of ["oeil", "clin d'ŒIL", "assassin", "l’assassin"]) {
    same(found(typed), exactly(1));
  }
});

Deno.test("a plural or a feminine finds the singular, and half a word finds the whole", () => {
  same(["témoins", "éliminées", "alli"].map(found), [exactly(0, 2), exactly(0), exactly(2)]);
});

Deno.test("a verb is found in its other forms", () => {
  same(["éliminer", "fussed", "fussing"].map(found), [exactly(0), exactly(3), exactly(3)]);
});

Deno.test("the middle of a word, or part of a number, finds nothing", () => {
  same(found("out").places, []);
  same(found("1"), exactly(2));
});

Deno.test("a question that no text holds whole finds the closest, and says so", () => {
  same(found("est-ce que le joueur éliminé reste témoin ?"), { places: [0], partial: true });
});

Deno.test("until a word is typed, everything is kept", () => {
  for (const typed of ["", " ", "l", "(.*[\\"]) same(found(typed), exactly(0, 1, 2, 3));
});
