railhead_library(railhead_bots
  SOURCES
    bot.cc
    caretaker.cc
    random_bot.cc
    self_play.cc
  PUBLIC railhead_engine)
