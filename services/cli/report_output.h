#pragma once

#include <iosfwd>
#include <string>

namespace railhead::v1 {
class Report;
}

namespace railhead::cli {

struct OutputOptions {
  bool json = false;
  bool csv = false;
  std::string sheet;  // The id of the only one to print. CSV has the first if this is empty.
};

// Throws for a sheet that the report lacks, naming those that it has.
void PrintReport(const v1::Report& report, const OutputOptions& options, std::ostream& out);

}  // namespace railhead::cli
