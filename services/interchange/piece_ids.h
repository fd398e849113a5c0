#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/model/event.h"
#include "engine/model/title_data.h"
#include "engine/model/view.h"
#include "services/interchange/dialect.h"

namespace railhead::interchange {

// The engine only counts like certificates, trains and tiles, but the site gives each copy an id
// for life. This follows the engine's events to know where each id lies.
class PieceIds {
 public:
  struct Certificate {
    CompanyId company;
    int number = 0;
    Certificates size;  // exactly one
    Party holder;
    int since = 0;  // the lowest has been with its holder longest
    bool named = false;
  };

  struct Train {
    std::string_view type;
    int number = 0;
    TrainId train;
    Party holder;
    bool named = false;
    std::string_view variant;          // empty if it is the type
    std::optional<Party> destination;  // wherever this action's events take like trains
  };

  PieceIds(const TitleData& data, const Dialect& dialect);

  // The site's name for a company, and the company for such a name (or none).
  std::string_view CompanyName(CompanyId company) const;
  CompanyId FindCompany(std::string_view name) const;

  // Null for an id that the game lacks. A piece marked `named` is the one that moves next.
  Certificate* FindCertificate(std::string_view id);
  Train* FindTrain(std::string_view id);

  // Those that have been there longest, and have not been named. The holder must have them.
  std::vector<Certificate*> PickCertificates(CompanyId company, Party holder, Certificates wanted);
  Train& PickTrain(TrainId train, Party holder);
  // Of a company and its lines.
  std::vector<Train*> FleetOf(const View& game, CompanyId company);
  // Swaps the certificate with a like one of the holder, where the dialect allows that.
  void Relocate(Certificate& certificate, Party holder);

  std::string IdOf(const Certificate& certificate) const;
  static std::string IdOf(const Train& train);
  std::string_view VariantOf(const Train& train, Money price) const;
  std::vector<std::string> TrainIdsOf(Party holder) const;

  // Where a copy of a tile lies, or none.
  HexId FindTile(TileId tile, int copy) const;
  int FreeCopy(TileId tile) const;
  bool IsFree(TileId tile, int copy) const;
  void NameTile(TileId tile, int copy) { named_tile_ = {tile, copy}; }
  // "57-2", or "I10-1" while the hex shows its print.
  std::string TileIdOn(HexId hex) const;
  int SiteNumberOf(StopRef stop) const;
  // Its stop is -1 if the print has no such number.
  StopRef FindStop(HexId hex, int site_number) const;

  // Takes the events of one action, and then forgets which pieces were named.
  void Follow(const Events& events);

 private:
  struct TileCopy {
    TileId tile;
    int copy = 0;
    bool operator==(const TileCopy&) const = default;
  };

  Certificate* NextToMove(CompanyId company, Party from, Party to, Certificates size);
  void Move(CompanyId company, Party from, Party to, Certificates certificates);
  void SellFromPresidency(const CertificatesMoved& sold);
  void Move(const TrainMoved& moved);
  std::vector<Certificate> KeptBesidePresidency() const;
  void Restore(const std::vector<Certificate>& kept);
  std::string_view StopNumbersOn(HexId hex) const;

  const TitleData& data_;
  const Dialect& dialect_;
  IdArray<CompanyId, std::vector<Certificate>, kMaxCompanies> certificates_;
  std::vector<Train> trains_;
  IdArray<HexId, TileCopy, kMaxHexes> tiles_;
  TileCopy named_tile_;
  std::vector<TileCopy> boxed_tiles_;
  bool undoes_handover_ = false;
  int clock_ = 0;
};

// Splits "57-2" or "NdM_7" at the last separator. The number is -1 if there is none.
std::pair<std::string_view, int> SplitNumber(std::string_view id, char separator);

}  // namespace railhead::interchange
