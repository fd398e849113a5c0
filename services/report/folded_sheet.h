#pragma once

namespace railhead::v1 {
class Sheet;
}

namespace railhead::report {

// The sheet as text for so many columns of a terminal, with two between its own. Where a row does
// not fit, it takes several: an interval goes under its number, and text breaks between words. No
// word is cut, so a sheet of very many columns stays too wide.
v1::Sheet Folded(const v1::Sheet& sheet, int width);

}  // namespace railhead::report
