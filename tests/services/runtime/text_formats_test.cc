#include <gmock/gmock.h>

#include <cstdlib>

#include "services/runtime/addresses.h"
#include "services/runtime/log.h"
#include "services/runtime/paging.h"
#include "services/runtime/status.h"
#include "tests/support/scratch_directory.h"

namespace railhead::runtime {
namespace {

TEST(Log, UsersTextStaysInsideItsField) {
  EXPECT_EQ(FormatLogMembers("joined", {{"name", "A\"}\n\x1b[2J\u202e\xff"}, {"seat", 2}}),
            R"("message":"joined","name":"A\"}\n\u001b[2J\u202e\ufffd","seat":2)");
}

TEST(Paging, SizeHasADefaultAndACeiling) {
  EXPECT_EQ(PageSize(0), kDefaultPageSize);
  EXPECT_EQ(PageSize(7), 7);
  EXPECT_EQ(PageSize(kMaxPageSize + 1), kMaxPageSize);
  EXPECT_THROW(PageSize(-1), StatusError);
}

TEST(Paging, TokenGivesItsPositionBack) {
  const PagePosition position = {-5, "a:b"};
  EXPECT_EQ(DecodePageToken(EncodePageToken(position, {"games"}), {"games"}), position);
  EXPECT_EQ(DecodePageToken("", {"games"}), std::nullopt);
}

TEST(Paging, TokenIsRefusedWithOtherFiltersOrAnyDamage) {
  const std::string token = EncodePageToken({42, "x"}, {"ab", "c"});
  EXPECT_THROW(DecodePageToken(token, {"a", "bc"}), StatusError);
  for (std::size_t index = 1; index < token.size(); ++index) {
    std::string altered = token;
    altered[index] ^= 1;
    EXPECT_THROW(DecodePageToken(altered, {"ab", "c"}), StatusError);
    EXPECT_THROW(DecodePageToken(token.substr(0, index), {"ab", "c"}), StatusError);
  }
}

TEST(Addresses, VariableBeatsFileBeatsUsualPort) {
  const test::ScratchDirectory files;
  const std::string path = files.PathOf("addresses");
  setenv("RAILHEAD_ADDRESSES_FILE", path.c_str(), 1);
  unsetenv("RAILHEAD_GAME_ADDRESS");
  EXPECT_EQ(FindAddress("game"), "127.0.0.1:18601");
  WriteAddressFile(path, {{"game", "127.0.0.1:2"}, {"optimiser", "127.0.0.1:9"}});
  EXPECT_EQ(FindAddress("game"), "127.0.0.1:2");
  setenv("RAILHEAD_GAME_ADDRESS", "127.0.0.1:3", 1);
  EXPECT_EQ(FindAddress("game"), "127.0.0.1:3");
  unsetenv("RAILHEAD_GAME_ADDRESS");
  unsetenv("RAILHEAD_ADDRESSES_FILE");
}

}  // namespace
}  // namespace railhead::runtime
