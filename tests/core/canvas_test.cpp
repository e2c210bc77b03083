#include "tablerules/text/canvas.hpp"

#include <gmock/gmock.h>

namespace tablerules::test {
namespace {

TEST(Canvas, KeepsTextAsText) {
  const std::string name = "<b a=\"1\">&\x01";
  kit::Canvas canvas;
  canvas.group({.id = name}, {{"part", name}}, [&] { canvas.text(0, 0, name, {12, "red"}); });
  const std::string safe = "&#60;b a=&#34;1&#34;&#62;&#38;\\x01";
  EXPECT_THAT(canvas.document(name, "black"),
              testing::AllOf(testing::Not(testing::HasSubstr("<b")),
                             testing::HasSubstr("id=\"" + safe + "\" data-part=\"" + safe + '"'),
                             testing::HasSubstr('>' + safe + "</text>")));
}

TEST(Canvas, SaysOnlyWhatDiffersInTheTallLayout) {
  const kit::Canvas both = kit::Canvas::painted([](kit::Canvas& canvas) {
    canvas.offer_tall_layout();
    canvas.resize(canvas.by_layout(900, 360), 50);
    canvas.disc(canvas.by_layout(1, 2), 3, 4, {"red"});
  });
  EXPECT_THAT(
      both.document("", "black"),
      testing::AllOf(testing::HasSubstr(R"(tall:viewBox="0 0 360 50" viewBox="0 0 900 50")"),
                     testing::HasSubstr(R"(<circle cx="1" tall:cx="2" cy="3" r="4" fill)")));
}

TEST(Canvas, HasNoTallLayoutUnlessOneIsOffered) {
  const kit::Canvas wide = kit::Canvas::painted(
      [](kit::Canvas& canvas) { canvas.disc(canvas.by_layout(1, 2), 3, 4, {"red"}); });
  EXPECT_THAT(wide.document("", "black"), testing::AllOf(testing::HasSubstr(R"(cx="1")"),
                                                         testing::Not(testing::HasSubstr("tall"))));
}

}  // namespace
}  // namespace tablerules::test
