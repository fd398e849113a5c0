#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/model/event.h"
#include "engine/model/title_data.h"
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

  std::string IdOf(const Certificate& certificate) const;
  static std::string IdOf(const Train& train);
  std::vector<std::string> TrainIdsOf(Party holder) const;

  // Where a copy of a tile lies, or none.
  HexId FindTile(TileId tile, int copy) const;
  int FreeCopy(TileId tile) const;
  void NameTile(TileId tile, int copy) { named_tile_ = {tile, copy}; }
  // "57-2", or "I10-1" while the hex shows its print.
  std::string TileIdOn(HexId hex) const;

  // Takes the events of one action, and then forgets which pieces were named.
  void Follow(const Events& events);

 private:
  struct TileCopy {
    TileId tile;
    int copy = 0;
  };

  Certificate* NextToMove(CompanyId company, Party from, Party to, Certificates size);
  void Move(CompanyId company, Party from, Party to, Certificates certificates);
  void SellFromPresidency(const CertificatesMoved& sold);

  const TitleData& data_;
  const Dialect& dialect_;
  IdArray<CompanyId, std::vector<Certificate>, kMaxCompanies> certificates_;
  std::vector<Train> trains_;
  IdArray<HexId, TileCopy, kMaxHexes> tiles_;
  TileCopy named_tile_;
  int clock_ = 0;
};

// Splits "57-2" or "NdM_7" at the last separator. The number is -1 if there is none.
std::pair<std::string_view, int> SplitNumber(std::string_view id, char separator);

}  // namespace railhead::interchange
