#include "engine/titles/registry.h"

#include "engine/titles/g18mex/title.h"

namespace railhead {

TitleRegistry AllTitles() {
  TitleRegistry titles;
  titles.Add(g18mex::Describe());
  return titles;
}

}  // namespace railhead
