// The reasons to refuse a move.
#pragma once

#include "tablerules/core/refusals.hpp"
#include "tablerules/games/primordial_soup/meals.hpp"
#include "tablerules/games/primordial_soup/state.hpp"

namespace tablerules::primordial_soup {

namespace refusals {
struct NeedsGene {
  Gene gene;
  static constexpr Form form{"needs-gene", "that needs {gene}, which you do not have", "gene"};
};
struct NoBp {
  static constexpr Form form{"no-bp", "that costs 1 BP; you have none"};
};

// Set-up and division
struct CardGone {
  Card card;
  static constexpr Form form{"card-gone", "no {card} is left in the deck", "card"};
};
struct StartTaken {
  Rung space;
  static constexpr Form form{"start-taken", "another marker is on ladder space {space}", "space"};
};
struct OnTheLadder {
  Player player;
  static constexpr Form form{"on-the-ladder", "player {player} already has a ladder space",
                             "player"};
};
struct AlreadyOnBoard {
  Amoeba amoeba;
  static constexpr Form form{"already-on-board", "your amoeba {amoeba} is already on the board",
                             "amoeba"};
};
struct SpaceTaken {
  Space space;
  static constexpr Form form{"space-taken", "{space} already has an amoeba", "space"};
};
struct DivisionCost {
  int cost;
  int bp;
  static constexpr Form form{"division-cost", "dividing costs {cost} BP; you have {bp}", "cost bp"};
};
struct OwnAmoebaThere {
  Space space;
  static constexpr Form form{"own-amoeba-there", "{space} already has one of your amoebas",
                             "space"};
};
struct NotAdjacent {
  Space space;
  static constexpr Form form{"not-adjacent", "{space} is not next to one of your amoebas", "space"};
};

// Moving
struct Blocked {
  Direction direction;
  Space space;
  static constexpr Form form{"blocked", "there is no space {direction} of {space}",
                             "direction space"};
};
struct NotOffered {
  Direction direction;
  static constexpr Form form{"not-offered", "the dice do not let the amoeba go {direction}",
                             "direction"};
};
struct NoSuchCube {
  Space space;
  Player colour;
  static constexpr Form form{"no-such-cube", "{space} has no cube of colour {colour}",
                             "space colour"};
};

// Feeding
struct OwnColour {
  static constexpr Form form{"own-colour", "an amoeba cannot eat cubes of its own colour"};
};
struct NotAMeal {
  Meal meal;
  static constexpr Form form{"not-a-meal", "your genes do not make {meal} a meal", "meal"};
};
struct NotAHostedMeal {
  Meal meal;
  static constexpr Form form{"not-a-hosted-meal", "{meal} is not one of your meals less one cube",
                             "meal"};
};
struct MealMissing {
  Space space;
  Meal meal;
  static constexpr Form form{"meal-missing", "{space} does not have the cubes {meal}",
                             "space meal"};
};
struct OwnHost {
  static constexpr Form form{"own-host", "a host must be another player"};
};
struct HostAbsent {
  Player host;
  Space space;
  static constexpr Form form{"host-absent", "player {host} has no amoeba on {space}", "host space"};
};
struct HostWithoutBp {
  Player host;
  static constexpr Form form{"host-without-bp", "player {host} has no BP to lose", "host"};
};
struct NotStarving {
  Space space;
  static constexpr Form form{"not-starving", "{space} has a plain meal, so the amoeba must eat",
                             "space"};
};

// Fighting
struct AlreadyAttacked {
  static constexpr Form form{"already-attacked", "this amoeba has already attacked in this turn"};
};
struct SelfAttack {
  static constexpr Form form{"self-attack", "an amoeba cannot attack itself"};
};
struct OwnVictim {
  static constexpr Form form{"own-victim", "aggression attacks only other players' amoebas"};
};
struct OutOfReach {
  Player player;
  Amoeba amoeba;
  static constexpr Form form{
      "out-of-reach", "player {player}'s amoeba {amoeba} does not share a space with the attacker",
      "player amoeba"};
};
struct Armored {
  Player player;
  static constexpr Form form{
      "armored", "player {player} has armor, and cannot be attacked for food", "player"};
};
struct AlreadyTried {
  Reaction reaction;
  static constexpr Form form{"already-tried", "a victim can {reaction} only once in an attempt",
                             "reaction"};
};

// Genes
struct GeneNotHeld {
  Gene gene;
  static constexpr Form form{"gene-not-held", "you do not have {gene}", "gene"};
};
struct GeneHeld {
  Gene gene;
  static constexpr Form form{"gene-held", "you already have {gene}", "gene"};
};
struct SoldOut {
  Gene gene;
  static constexpr Form form{"sold-out", "the pool has no card of {gene}", "gene"};
};
struct GeneCost {
  Gene gene;
  int price;
  int bp;
  static constexpr Form form{"gene-cost", "{gene} costs {price} BP; you have {bp}",
                             "gene price bp"};
};
struct AdvancedGene {
  Gene gene;
  static constexpr Form form{"advanced-gene",
                             "{gene} is an advanced gene, gained only by an upgrade", "gene"};
};
struct Superseded {
  Gene gene;
  Gene advanced;
  static constexpr Form form{"superseded", "you cannot buy {gene} while you have {advanced}",
                             "gene advanced"};
};
struct NoUpgrade {
  Gene gene;
  static constexpr Form form{"no-upgrade", "no gene upgrades {gene}", "gene"};
};
struct JustBought {
  Gene gene;
  static constexpr Form form{
      "just-bought", "you bought {gene} in this phase, so it cannot be upgraded yet", "gene"};
};
}  // namespace refusals

using Refusal = Refusals<
    refusals::NeedsGene, refusals::NoBp, refusals::CardGone, refusals::StartTaken,
    refusals::AlreadyOnBoard, refusals::SpaceTaken, refusals::DivisionCost,
    refusals::OwnAmoebaThere, refusals::NotAdjacent, refusals::Blocked, refusals::NotOffered,
    refusals::NoSuchCube, refusals::OwnColour, refusals::NotAMeal, refusals::NotAHostedMeal,
    refusals::MealMissing, refusals::OwnHost, refusals::HostAbsent, refusals::HostWithoutBp,
    refusals::NotStarving, refusals::AlreadyAttacked, refusals::SelfAttack, refusals::OwnVictim,
    refusals::OutOfReach, refusals::Armored, refusals::AlreadyTried, refusals::GeneNotHeld,
    refusals::GeneHeld, refusals::SoldOut, refusals::GeneCost, refusals::AdvancedGene,
    refusals::Superseded, refusals::NoUpgrade, refusals::JustBought, refusals::OnTheLadder>;

}  // namespace tablerules::primordial_soup
