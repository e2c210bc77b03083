// The pictures follow from the declared fields.
#pragma once

#include "game.hpp"
