railhead_library(railhead_advice
  SOURCES advice.cc checked_run.cc notes.cc run_batch.cc sandbox.cc sketch.cc
  PUBLIC railhead_engine)
