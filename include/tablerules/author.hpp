// The one header for writing a game. core/rules.hpp is the contract, and docs/adding-a-game.md the
// tutorial.
#pragma once

#include "tablerules/core/bag.hpp"
#include "tablerules/core/contest.hpp"
#include "tablerules/core/dealer.hpp"
#include "tablerules/core/game.hpp"
#include "tablerules/core/pile.hpp"
#include "tablerules/core/rays.hpp"
#include "tablerules/core/secrets.hpp"
#include "tablerules/core/set_of.hpp"
#include "tablerules/core/words.hpp"

#if __has_include(<fmt/format.h>)
#include "tablerules/text/declared_picture.hpp"
#include "tablerules/text/picture.hpp"
#endif
