#pragma once

#include "tablerules/core/one_of.hpp"
#include "tablerules/games/primordial_soup/meals.hpp"
#include "tablerules/games/primordial_soup/state.hpp"

namespace tablerules::primordial_soup {

namespace events {
struct RoundBegan {
  int round;
  static constexpr Form form{"round-began", "round {round} begins", "round"};
};
struct PhaseBegan {
  Phase phase;
  static constexpr Form form{"phase-began", "the {phase} phase begins", "phase"};
};
struct EnvironmentTurned {
  Card card;
  Direction drift;
  int ozone;
  static constexpr Form form{
      "environment-turned",
      "the environment is {card}: amoebas drift {drift}, and the ozone is {ozone}",
      "card drift ozone"};
};
struct FirstChosen {
  Player player;
  static constexpr Form form{"first-chosen", "player {player} wins the opening roll", "player"};
};
struct StartTaken {
  Player player;
  Rung space;
  static constexpr Form form{"start-taken", "player {player} starts on ladder space {space}",
                             "player space"};
};
struct Passed {
  Player player;
  static constexpr Form form{"passed", "player {player} passes", "player"};
};
struct BpGained {
  Player player;
  int amount;
  int bp;
  static constexpr Form form{"bp-gained", "player {player} gains {amount} BP and has {bp}",
                             "player amount bp"};
};
struct BpPaid {
  Player player;
  int amount;
  int bp;
  static constexpr Form form{"bp-paid", "player {player} pays {amount} BP and has {bp}",
                             "player amount bp"};
};
struct CubesAdded {
  Space space;
  int count;
  Player colour;
  static constexpr Form form{"cubes-added",
                             "{space} gains {count} cube{count:s} of colour {colour}",
                             "space count colour"};
};
struct Rolled {
  Player player;
  Amoeba amoeba;
  Die face;
  static constexpr Form form{"rolled", "player {player}'s amoeba {amoeba} rolls {face}",
                             "player amoeba face"};
};
struct Placed {
  Player player;
  Amoeba amoeba;
  Space space;
  static constexpr Form form{"placed", "player {player}'s amoeba {amoeba} is placed on {space}",
                             "player amoeba space"};
};
struct Damaged {
  Player player;
  Amoeba amoeba;
  int damage;
  static constexpr Form form{"damaged",
                             "player {player}'s amoeba {amoeba} is hurt, and has {damage} damage",
                             "player amoeba damage"};
};
struct Died {
  Player player;
  Amoeba amoeba;
  Space space;
  static constexpr Form form{"died", "player {player}'s amoeba {amoeba} dies on {space}",
                             "player amoeba space"};
};

// Moving
struct Drifted {
  Player player;
  Amoeba amoeba;
  Direction direction;
  static constexpr Form form{"drifted", "player {player}'s amoeba {amoeba} drifts {direction}",
                             "player amoeba direction"};
};
struct MoveBegan {
  Player player;
  Amoeba amoeba;
  static constexpr Form form{"move-began", "player {player}'s amoeba {amoeba} sets out to move",
                             "player amoeba"};
};
struct SecondLegBegan {
  Player player;
  Amoeba amoeba;
  static constexpr Form form{"second-leg-began", "player {player}'s amoeba {amoeba} moves again",
                             "player amoeba"};
};
struct Followed {
  Player player;
  Amoeba amoeba;
  static constexpr Form form{"followed", "player {player}'s amoeba {amoeba} follows",
                             "player amoeba"};
};
struct Hopped {
  Player player;
  Amoeba amoeba;
  Space from;
  Space to;
  static constexpr Form form{"hopped", "player {player}'s amoeba {amoeba} goes from {from} to {to}",
                             "player amoeba from to"};
};
struct Stayed {
  Player player;
  Amoeba amoeba;
  Space space;
  static constexpr Form form{"stayed", "player {player}'s amoeba {amoeba} stays on {space}",
                             "player amoeba space"};
};
struct CubeCarried {
  Player player;
  Player colour;
  Space from;
  Space to;
  static constexpr Form form{
      "cube-carried", "player {player} carries a cube of colour {colour} from {from} to {to}",
      "player colour from to"};
};

// Feeding
struct Ate {
  Player player;
  Amoeba amoeba;
  Meal meal;
  Space space;
  static constexpr Form form{"ate", "player {player}'s amoeba {amoeba} eats {meal} on {space}",
                             "player amoeba meal space"};
};
struct HostTapped {
  Player player;
  Amoeba amoeba;
  Player host;
  static constexpr Form form{"host-tapped",
                             "player {player}'s amoeba {amoeba} feeds off player {host}",
                             "player amoeba host"};
};
struct Starved {
  Player player;
  Amoeba amoeba;
  Space space;
  static constexpr Form form{"starved", "player {player}'s amoeba {amoeba} starves on {space}",
                             "player amoeba space"};
};
struct Devoured {
  Player player;
  Amoeba amoeba;
  Space space;
  static constexpr Form form{"devoured", "player {player}'s amoeba {amoeba} is eaten on {space}",
                             "player amoeba space"};
};

// Fighting
struct Attacked {
  Player player;
  Amoeba amoeba;
  Player victim_player;
  Amoeba victim_amoeba;
  int attempt;
  static constexpr Form form{"attacked",
                             "player {player}'s amoeba {amoeba} attacks player {victim_player}'s "
                             "amoeba {victim_amoeba} (attempt {attempt})",
                             "player amoeba victim_player victim_amoeba attempt"};
};
struct DuelBegan {
  Player player;
  Amoeba amoeba;
  int duel;
  static constexpr Form form{"duel-began",
                             "player {player}'s amoeba {amoeba} defends itself (duel {duel})",
                             "player amoeba duel"};
};
struct DuelWon {
  Player player;
  Amoeba amoeba;
  static constexpr Form form{"duel-won", "player {player}'s amoeba {amoeba} wins the duel",
                             "player amoeba"};
};
struct EscapeBegan {
  Player player;
  Amoeba amoeba;
  static constexpr Form form{"escape-began", "player {player}'s amoeba {amoeba} tries to escape",
                             "player amoeba"};
};
struct AttemptFailed {
  Player player;
  Amoeba amoeba;
  static constexpr Form form{
      "attempt-failed", "the attempt by player {player}'s amoeba {amoeba} fails", "player amoeba"};
};

// Genes and scoring
struct DefectFound {
  Player player;
  int excess;
  static constexpr Form form{"defect-found", "player {player} has a gene defect of {excess}",
                             "player excess"};
};
struct GeneLost {
  Player player;
  Gene gene;
  static constexpr Form form{"gene-lost", "player {player} loses {gene}", "player gene"};
};
struct GeneBought {
  Player player;
  Gene gene;
  static constexpr Form form{"gene-bought", "player {player} buys {gene}", "player gene"};
};
struct GeneUpgraded {
  Player player;
  Gene gene;
  Gene advanced;
  static constexpr Form form{"gene-upgraded", "player {player} upgrades {gene} to {advanced}",
                             "player gene advanced"};
};
struct Climbed {
  Player player;
  int from;
  int to;
  static constexpr Form form{"climbed", "player {player} climbs the ladder from {from} to {to}",
                             "player from to"};
};
struct GameWon {
  Player player;
  static constexpr Form form{"game-won", "player {player} wins", "player"};
};
}  // namespace events

using Event =
    OneOf<events::RoundBegan, events::PhaseBegan, events::EnvironmentTurned, events::FirstChosen,
          events::StartTaken, events::Passed, events::BpGained, events::BpPaid, events::CubesAdded,
          events::Rolled, events::Placed, events::Damaged, events::Died, events::Drifted,
          events::MoveBegan, events::SecondLegBegan, events::Followed, events::Hopped,
          events::Stayed, events::CubeCarried, events::Ate, events::HostTapped, events::Starved,
          events::Devoured, events::Attacked, events::DuelBegan, events::DuelWon,
          events::EscapeBegan, events::AttemptFailed, events::DefectFound, events::GeneLost,
          events::GeneBought, events::GeneUpgraded, events::Climbed, events::GameWon>;

}  // namespace tablerules::primordial_soup
