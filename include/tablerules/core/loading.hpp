// An include path of release 1.0.
#pragma once

#include "tablerules/core/detail/loading.hpp"
