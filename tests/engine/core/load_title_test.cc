#include <gmock/gmock.h>

#include "engine/model/notation.h"
#include "engine/model/title_data.h"

namespace railhead {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class LoadingATitle : public testing::Test {
 protected:
  void ExpectFault(const std::string& fault) const {
    EXPECT_THAT([&] { LoadTitle(spec_); }, ThrowsMessage<InvalidTitle>(HasSubstr(fault)));
  }

  // A1 lies above C1, and B2 to the right of both.
  TitleSpec spec_{
      .name = "Tiny",
      .players = 2,
      .bank = 1000,
      .starting_cash = 100,
      .market = {"70p 80 90e", "60p 50y"},
      .hexes = {{"A1", "Town", {.stops = {City({0})}}, "", "5"},
                {"C1", "Port", {.colour = Colour::kRed, .stops = {Offboard({20})}, .track = "3-a"}},
                {"B2"}},
      .tiles = {{"9", 2, {.colour = Colour::kYellow, .track = "0-3"}}},
      .companies = {{.name = "RR", .home = "A1", .token_prices = {0}, .certificates = {1, 8}}},
      .privates = {{.name = "P", .face_value = 20, .share_of = "RR"}},
      .trains = {{.name = "2", .copies = 2, .price = 80, .reach = 2}},
      .phases = {{.name = "1"}, {.name = "2", .train = "2"}},
  };
};

TEST_F(LoadingATitle, DerivesNeighboursOpenEdgesAndSymmetry) {
  const TitleData data = LoadTitle(spec_);
  const HexData& town = data.hexes[data.FindHex("A1")];
  EXPECT_EQ(town.neighbours[0], data.FindHex("C1"));
  EXPECT_EQ(town.open_edges, 1U << 0U);
  // A wall closes both sides, and the red hex has no track towards B2.
  EXPECT_EQ(data.hexes[data.FindHex("B2")].open_edges, 0);
  EXPECT_EQ(data.tiles[data.FindTile("9")].distinct_rotations, 3);
  EXPECT_EQ(data.market[data.market.par_cells[0]].price, 60);
}

TEST_F(LoadingATitle, FindsAHexOnlyByItsExactName) {
  const TitleData data = LoadTitle(spec_);
  for (const char* name : {"", "A", "a1", "A01", "A1 ", "A-1", "A99999999999", "Z1"}) {
    EXPECT_FALSE(data.FindHex(name)) << name;
  }
}

// g++ optimises an overflow here away, so it takes UBSan to see one.
TEST(LoadTitle, AHexNumberAtTheEndOfItsTypeIsOffTheGrid) {
  for (const bool letter_is_column : {false, true}) {
    EXPECT_FALSE(ParseHexName("A2147483647", letter_is_column));
    EXPECT_FALSE(ParseHexName("A2147483648", letter_is_column));
  }
}

TEST_F(LoadingATitle, RefusesATwin) {
  spec_.hexes.push_back({"B2"});
  ExpectFault("B2 stands twice among the hexes");
}

TEST_F(LoadingATitle, RefusesUnreadableTrack) {
  for (const char* track : {"0-6", "0-a", "03", "1-1", "0.3-1"}) {
    spec_.tiles[0].face.track = track;
    ExpectFault("9 has unreadable track");
  }
}

TEST_F(LoadingATitle, RefusesPrintedTrackOffTheMap) {
  spec_.hexes[1].face.track = "0-a";
  ExpectFault("C1 has track to a closed edge");
}

TEST_F(LoadingATitle, RefusesMergingTrackWithoutADirectJoin) {
  spec_.tiles[0].face = {.stops = {Town(10)}, .track = "0-a 3-a* 4-a*"};
  ExpectFault("merging segments");
}

TEST_F(LoadingATitle, RefusesAnUnknownName) {
  spec_.privates[0].share_of = "XX";
  ExpectFault("P refers to the unknown name 'XX'");
}

TEST_F(LoadingATitle, RefusesCertificatesThatAreNotAWholeCompany) {
  spec_.companies[0].certificates.shares = 7;
  ExpectFault("RR has certificates for 90%");
}

TEST_F(LoadingATitle, RefusesAHomeWithoutACity) {
  spec_.companies[0].home = "B2";
  ExpectFault("RR has no room for its home on 'B2'");
}

TEST_F(LoadingATitle, RefusesABadMarketCell) {
  spec_.market[0] = "70p 8o";
  ExpectFault("unreadable cell '8o'");
}

TEST_F(LoadingATitle, RefusesAPhaseThatCannotStart) {
  spec_.phases[1].nth = 3;
  ExpectFault("2 starts with a copy that does not exist");
}

TEST_F(LoadingATitle, RefusesMoreThanTheStateHolds) {
  spec_.privates.resize(kMaxPrivates + 1);
  ExpectFault("more than 8 privates");
}

TEST_F(LoadingATitle, RefusesABankThatCannotPay) {
  spec_.starting_cash = 501;
  ExpectFault("cannot pay the starting cash");
}

}  // namespace
}  // namespace railhead
