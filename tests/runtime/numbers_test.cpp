// 64-bit numbers survive a reader that has only doubles, and those that did not are refused.
#include <regex>

#include "support/match.hpp"
#include "tablerules/runtime/batch.hpp"
#include "tablerules/runtime/parallel.hpp"
#include "tablerules/runtime/report.hpp"

namespace tablerules::test {
namespace {

constexpr std::uint64_t long_seed = 12345678901234567891U;

AnyState short_duel() { return Match("goofspiel", "cards=3").state(); }

std::string edited(const std::string& text, const char* pattern, const char* replacement) {
  return std::regex_replace(text, std::regex(pattern), replacement);
}

bool has_long_number(const std::string& json) {
  return std::regex_search(json, std::regex(R"([:,\[]\d{16})"));
}

std::string as_format_1(const std::string& json) {
  return edited(edited(json, R"re("(\d+)")re", "$1"), R"("format":2)", R"("format":1)");
}

TEST(Numbers, TotalsHoldLongOnesAsText) {
  Totals totals = simulate(short_duel(), {long_seed}, 0, 5).value();
  Totals stored = totals;
  stored.origin = {};
  EXPECT_EQ(totals_from_json(as_format_1(to_json(stored))).value(), totals);
  totals.steps = long_seed;
  totals.events.add(0, std::uint64_t{1} << 53);
  EXPECT_THAT(to_json(totals), testing::StartsWith(R"({"format":3,"games":5,)"));
  EXPECT_FALSE(has_long_number(to_json(totals)));
  EXPECT_EQ(totals_from_json(to_json(totals)).value(), totals);
}

TEST(Numbers, ARoundedDigestIsRefusedUnlessRelease1CouldHaveWrittenIt) {
  const auto with_digest = [](const char* digest) {
    return edited(as_format_1(to_json(Totals{})), R"("digest":0)", digest);
  };
  for (const char* digest :
       {R"("digest":1.390856868477765e+19)", R"("digest":18446744073709552000)",
        R"("digest": 13908568684777650000)"}) {
    EXPECT_THAT(totals_from_json(with_digest(digest)).error().message,
                testing::HasSubstr("digest has been rounded"));
  }
  EXPECT_TRUE(totals_from_json(with_digest(R"("digest":13908568684777650000)")));
  EXPECT_TRUE(totals_from_json(with_digest(R"("digest": 13908568684777649171)")));
  EXPECT_FALSE(totals_from_json(with_digest(R"("digest":"-1")")));
}

TEST(Numbers, ABatchHoldsThemAsTextAndRefusesRoundedOnes) {
  const std::string saved = Batch::create(short_duel(), {.games = 3, .seed = long_seed})->save();
  EXPECT_FALSE(has_long_number(saved));
  EXPECT_EQ(Batch::restore(saved)->save(), saved);
  const std::string old = as_format_1(saved);
  EXPECT_EQ(Batch::restore(old)->save(), saved);
  for (const char* rounded : {"$1$02000", "$1.$02e18"}) {
    EXPECT_THAT(Batch::restore(edited(old, R"((\d)(\d{14,16})\d{3})", rounded)).error().message,
                testing::HasSubstr("has been rounded"));
  }
}

TEST(Numbers, AReportKeepsItsSeedAndGainsAnExactOne) {
  const Totals totals = simulate(short_duel(), {long_seed}, 0, 5).value();
  EXPECT_THAT(
      to_json(make_report(short_duel().game(), {long_seed}, totals).value()),
      testing::HasSubstr(R"("seed":12345678901234567891,"seed_text":"12345678901234567891")"));
}

}  // namespace
}  // namespace tablerules::test
