#pragma once

#include "engine/flow/title.h"

// Pocket is a tiny title of our own, and the worked example of docs/adding-a-title.md. Two to four
// players build across an island of seven hexes, and a company that builds in its turn gets a
// grant.
namespace railhead::pocket {

Title Describe();

}  // namespace railhead::pocket
