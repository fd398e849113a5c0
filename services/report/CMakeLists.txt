railhead_library(railhead_report
  SOURCES estimates.cc folded_sheet.cc sheet_builder.cc sheet_files.cc sheet_text.cc
  PUBLIC railhead_proto_report
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json)

railhead_library(railhead_report_html
  SOURCES html_page.cc svg_chart.cc
  PUBLIC railhead_report
  PRIVATE fmt::fmt)
