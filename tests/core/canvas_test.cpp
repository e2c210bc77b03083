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

}  // namespace
}  // namespace tablerules::test
