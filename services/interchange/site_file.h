#pragma once

// An export of 18xx.games as plain structs, in that site's words.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/money.h"
#include "engine/flow/title.h"

namespace railhead::interchange {

// 671 and "671" are different ids.
struct SiteId {
  std::string text;
  bool numeric = false;

  template <typename Json>
  Json As() const {
    return numeric ? Json(std::stoll(text)) : Json(text);
  }

  bool operator==(const SiteId&) const = default;
};

struct SiteRoute {
  std::string train;
  std::vector<std::vector<std::string>> connections;
  std::vector<std::string> hexes;
  std::vector<std::string> nodes;
  std::optional<Money> revenue;
};

struct SiteAssignment {
  std::string train;
  std::string corporation;
};

// Each type of action uses a few of the fields. The others stay empty.
struct SiteAction {
  std::string type;
  SiteId entity;
  std::string entity_type;
  std::string company;
  std::string corporation;
  std::string share_price;
  std::string swap;
  std::string hex;
  std::string tile;
  std::string city;
  std::string tokener;
  std::string train;
  std::string variant;
  std::string exchange;
  std::string kind;
  std::string target;
  std::string target_type;
  std::string choice;  // of `choose_ability`, its type
  std::optional<int> price;
  std::optional<int> percent;
  std::optional<int> rotation;
  std::optional<int> slot;
  std::optional<int> amount;
  std::optional<int> loan;
  std::optional<int> place;    // a `choice` that is a number
  std::optional<int> package;  // of a bid, which only our own files have
  std::vector<std::string> shares;
  std::optional<std::vector<SiteRoute>> routes;
  std::optional<std::vector<SiteAssignment>> assignments;
  std::optional<SiteId> buyer;  // of `sell_company`, which only our own files have
};

// An action that no undo cancelled, followed by its automatic actions. Standing orders and log
// notes are left out of `actions`.
struct SiteEntry {
  std::int64_t id = 0;
  std::vector<SiteAction> actions;
};

struct SitePlayer {
  SiteId id;
  std::string name;
  std::optional<Money> result;  // written, never read
};

// `settings.railhead`: the rules of a game that does not follow the site's.
struct OwnRules {
  int rules_version = 0;
  std::vector<std::string> switches;
};

struct SiteFile {
  std::string title;
  SiteId id;
  std::vector<SitePlayer> players;
  std::uint64_t seed = 0;
  std::vector<std::string> options;
  std::optional<OwnRules> own_rules;
  std::vector<SiteEntry> entries;  // without chat
  std::optional<std::int64_t> finished_at;
  std::string end_reason;  // written, never read; empty for a game in progress
};

// Checks the file's shape and resolves undo and redo, but plays nothing. Throws FileError.
SiteFile ReadSiteFile(std::string_view json, const TitleRegistry& titles);

// Writes every action at the top level, numbered from 1.
std::string WriteSiteFile(const SiteFile& file);

}  // namespace railhead::interchange
