railhead_library(railhead_base SOURCES refusal.cc)
