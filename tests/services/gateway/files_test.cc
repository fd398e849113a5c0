#include "tests/services/gateway/gateway_fixture.h"
#include "tests/support/child_process.h"

namespace railhead::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Files = GatewayTest;

TEST_F(Files, EveryPageIsTheIndexUnderAStrictPolicy) {
  WebClient client = Connect();
  for (const char* path : {"/", "/index.html", "/game/abc", "/table/abc?code=a.b"}) {
    Page page = client.Get(path);
    EXPECT_EQ(page.body, "<h1>Railhead</h1>") << path;
    EXPECT_EQ(page.headers["content-type"], "text/html; charset=utf-8");
    EXPECT_EQ(page.headers["cache-control"], "no-cache");
    EXPECT_EQ(page.headers["x-content-type-options"], "nosniff");
    EXPECT_THAT(page.headers["content-security-policy"],
                AllOf(HasSubstr("default-src 'none'"), Not(HasSubstr("unsafe"))));
  }
}

TEST_F(Files, AssetsAreCompressedAndCachedForGood) {
  const std::string script(100'000, ';');
  files_.Write("client/assets/index-abc.js", script);
  WebClient client = Connect();
  Page plain = client.Get("/assets/index-abc.js");
  EXPECT_EQ(plain.body, script);
  EXPECT_THAT(plain.headers["content-type"], HasSubstr("text/javascript"));
  EXPECT_THAT(plain.headers["cache-control"], HasSubstr("immutable"));

  Page packed = client.Get("/assets/index-abc.js", "Accept-Encoding: gzip, br\r\n");
  EXPECT_EQ(packed.headers["content-encoding"], "gzip");
  EXPECT_EQ(RunToEnd({.arguments = {"gunzip"}, .input = packed.body}).output, script);

  Page missing = client.Get("/assets/index-old.js");
  EXPECT_EQ(missing.status, 404);
  EXPECT_EQ(missing.headers["cache-control"], "no-store");
}

TEST_F(Files, AreNotSentAgainOrForHead) {
  WebClient client = Connect();
  const std::string etag = client.Get("/").headers["etag"];
  EXPECT_EQ(client.Get("/", "If-None-Match: " + etag + "\r\n").status, 304);
  client.Send("HEAD / HTTP/1.1\r\n\r\n");
  EXPECT_EQ(client.ReadHead().headers["content-length"], "17");
  EXPECT_EQ(client.Get("/", "If-None-Match: \"another\"\r\n").status, 200);
}

TEST_F(Files, OutsideTheClientsFolderAreOutOfReach) {
  const std::string outside = files_.Write("outside.txt", "not for browsers");
  files_.Write("client/.hidden.txt", "not for browsers");
  std::filesystem::create_symlink(outside, files_.PathOf("client/link.txt"));
  for (const std::string& path : std::vector<std::string>{
           "/../outside.txt", "/assets/../../outside.txt", "/%2e%2e/outside.txt", "/" + outside,
           "/link.txt", "/.hidden.txt"}) {
    EXPECT_EQ(Connect().Get(path).status, 404) << path;
  }
}

}  // namespace
}  // namespace railhead::test
