// The header that a draft precompiles. It also spares the game's file what draft_once.cpp has: most
// of the functions in an unoptimised module are those of fmt, strings and vectors.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

// Other standard libraries have their own such lists, and MinGW must inline a little.
#if defined(__GLIBCXX__) && !defined(_WIN32)
#define TABLERULES_SHARES_TEMPLATES
#endif

#if defined(TABLERULES_SHARES_TEMPLATES) && !defined(TABLERULES_ONCE)
#define TABLERULES_ONCE extern
#undef FMT_HEADER_ONLY
#endif

#ifdef TABLERULES_SHARES_TEMPLATES
TABLERULES_ONCE template class std::basic_string<char>;
TABLERULES_ONCE template class std::basic_string_view<char>;
#endif

#include "engine/adapter/describer_of.hpp"
#include "engine/adapter/draft.hpp"
#include "engine/module/seam.hpp"
#include "tablerules/author.hpp"

#ifdef TABLERULES_SHARES_TEMPLATES
TABLERULES_ONCE template class std::deque<std::vector<float>>;
TABLERULES_ONCE template class std::vector<float>;
TABLERULES_ONCE template class std::vector<int>;
TABLERULES_ONCE template class std::vector<std::string>;
TABLERULES_ONCE template class std::vector<std::string_view>;
TABLERULES_ONCE template class std::vector<tablerules::Cell>;
TABLERULES_ONCE template class std::vector<tablerules::Component>;
TABLERULES_ONCE template class std::vector<tablerules::ComponentTable>;
TABLERULES_ONCE template class std::vector<tablerules::FeatureField>;
TABLERULES_ONCE template class std::vector<tablerules::Figure>;
TABLERULES_ONCE template class std::vector<tablerules::KindInfo>;
TABLERULES_ONCE template class std::vector<tablerules::ObservationField>;
TABLERULES_ONCE template class std::vector<tablerules::Option>;
TABLERULES_ONCE template class std::vector<tablerules::Parameter>;
TABLERULES_ONCE template class std::vector<tablerules::Row>;
TABLERULES_ONCE template class std::vector<tablerules::detail::Shape>;
#endif
