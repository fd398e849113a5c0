#include <iostream>

#include "services/cli/offline/commands.h"
#include "services/cli/table.h"

namespace railhead::cli {

void ListTitles(const TitleRegistry& titles) {
  for (const Title& title : titles.titles()) {
    if (&title != titles.titles().data()) std::cout << '\n';
    std::cout << title.name << ": " << title.min_players << " to " << title.max_players
              << " players\n\n";
    Table options({"Option", "Effect"});
    for (const NamedRule& option : title.options) {
      options.AddRow({std::string(option.name), std::string(option.description)});
    }
    options.Print(std::cout);
  }
}

}  // namespace railhead::cli
