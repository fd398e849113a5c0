railhead_library(railhead_bots
  SOURCES
    bot.cc
    random_bot.cc
  PUBLIC railhead_engine)
