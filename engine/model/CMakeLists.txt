railhead_library(railhead_model
  SOURCES
    load_title.cc
    names.cc
    notation.cc
    title_data.cc
  PUBLIC railhead_base)
