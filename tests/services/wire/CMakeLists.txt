railhead_test(wire_test GROUP services
  SOURCES wire_test.cc
  LINK railhead_test_games railhead_wire_views)
