#pragma once

#include <span>
#include <string_view>

namespace railhead::runtime {

class Database;

// One file of a service's migrations folder, embedded by railhead_migrations() in CMake. A released
// migration is never edited: a change is a new file.
struct Migration {
  int number = 0;  // 1, 2, 3, ... without gaps.
  std::string_view name;
  std::string_view sql;
};

// Creates the schema if need be and applies the migrations that it lacks, all or none, under a lock
// so that replicas can start together. They are recorded in SCHEMA.migrations. Returns how many it
// applied. Throws if one fails, or if the schema has migrations that this program does not know.
int Migrate(Database& database, std::string_view schema, std::span<const Migration> migrations);

}  // namespace railhead::runtime
