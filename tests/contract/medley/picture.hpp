#pragma once

#include "game.hpp"
