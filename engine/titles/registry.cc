#include "engine/titles/registry.h"

#include "engine/titles/blueprints.h"
#include "engine/titles/g1840/title.h"
#include "engine/titles/g1849/title.h"
#include "engine/titles/g1861_1867/title.h"
#include "engine/titles/g18mex/title.h"

namespace railhead {

TitleRegistry AllTitles() {
  TitleRegistry titles;
  titles.Add(g18mex::Describe());
  titles.Add(g1861_1867::Describe1861());
  titles.Add(g1861_1867::Describe1867());
  titles.Add(g1849::Describe());
  titles.Add(g1840::Describe());
  return titles;
}

std::vector<Blueprint> AllBlueprints() {
  return {g18mex::Draft(), g1861_1867::Draft1861(), g1861_1867::Draft1867(), g1849::Draft(),
          g1840::Draft()};
}

}  // namespace railhead
