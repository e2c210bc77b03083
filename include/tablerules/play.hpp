// What can be done with any game's own types: playouts, perft, bots, simulations and notation.
#pragma once

#include "tablerules/play/perft.hpp"
#include "tablerules/play/playout.hpp"
#include "tablerules/play/search.hpp"
#include "tablerules/play/simulate.hpp"
#include "tablerules/text/notation.hpp"
