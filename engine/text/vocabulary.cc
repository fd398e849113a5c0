#include "engine/text/vocabulary.h"

#include <algorithm>

namespace railhead::text {

std::string_view Word(Colour colour) {
  switch (colour) {
    case Colour::kWhite:
      return "white";
    case Colour::kYellow:
      return "yellow";
    case Colour::kGreen:
      return "green";
    case Colour::kBrown:
      return "brown";
    case Colour::kGray:
      return "gray";
    case Colour::kRed:
      return "red";
    case Colour::kPurple:
      return "purple";
    case Colour::kBlue:
      return "blue";
  }
  return {};
}

std::string_view Word(StopKind kind) {
  switch (kind) {
    case StopKind::kCity:
      return "city";
    case StopKind::kTown:
      return "town";
    case StopKind::kOffboard:
      return "offboard";
  }
  return {};
}

std::string_view Word(Terrain terrain) {
  switch (terrain) {
    case Terrain::kPlain:
      return "plain";
    case Terrain::kMountain:
      return "mountain";
    case Terrain::kDesert:
      return "desert";
    case Terrain::kWater:
      return "water";
    case Terrain::kSwamp:
      return "swamp";
    case Terrain::kRough:
      return "rough";
    case Terrain::kHill:
      return "hill";
  }
  return {};
}

std::string_view Word(Gauge gauge) {
  constexpr std::string_view kWords[] = {"", "standard", "narrow", "dual", "dotted"};
  return kWords[static_cast<int>(gauge)];
}

std::string_view Word(BuildBonus bonus) {
  constexpr std::string_view kWords[] = {"",         "yellow_tile", "green_tile",
                                         "red_tile", "purple_tile", "station"};
  return kWords[static_cast<int>(bonus)];
}

std::string_view Word(CompanyKind kind) {
  switch (kind) {
    case CompanyKind::kMajor:
      return "major";
    case CompanyKind::kMinor:
      return "minor";
    case CompanyKind::kNational:
      return "national";
    case CompanyKind::kLine:
      return "line";
    case CompanyKind::kMunicipal:
      return "municipal";
  }
  return {};
}

std::string_view Word(CompanyStatus status) {
  switch (status) {
    case CompanyStatus::kUnfounded:
      return "unfounded";
    case CompanyStatus::kFounded:
      return "founded";
    case CompanyStatus::kFloated:
      return "floated";
    case CompanyStatus::kClosed:
      return "closed";
  }
  return {};
}

std::string_view Word(RoundKind kind) {
  switch (kind) {
    case RoundKind::kAuction:
      return "auction";
    case RoundKind::kStock:
      return "stock";
    case RoundKind::kOperating:
      return "operating";
    case RoundKind::kMerger:
      return "merger";
    case RoundKind::kCompany:
      return "company";
    case RoundKind::kLine:
      return "line";
  }
  return {};
}

std::string NameOf(const CompanyData& company) {
  return (company.kind == CompanyKind::kLine ? "line " : "") + std::string(company.name);
}

bool HasLines(const TitleData& data) {
  return std::any_of(data.companies.begin(), data.companies.end(),
                     [](const CompanyData& company) { return company.kind == CompanyKind::kLine; });
}

}  // namespace railhead::text
