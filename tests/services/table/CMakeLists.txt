railhead_test(table_test GROUP services
  SOURCES bots_test.cc chat_test.cc clock_test.cc club.cc orders_test.cc seats_test.cc
          long_watch_test.cc rated_test.cc rota_test.cc study_test.cc undo_test.cc
  LINK railhead_game_testing railhead_proto_account railhead_proto_seat railhead_proto_study
       railhead_proto_lobby railhead_proto_statistics)
railhead_starts(table_test railhead-optimiser railhead-statistics)
