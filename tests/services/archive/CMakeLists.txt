find_package(fmt REQUIRED)

railhead_test(archive_test GROUP services
  SOURCES amendment_test.cc analyst_test.cc archive_fixture.cc figures_test.cc import_test.cc
          rebuild_test.cc replicas_test.cc scoreboard_test.cc
  LINK railhead_proto_archive railhead_proto_balance railhead_proto_figures railhead_proto_scoreboard
       railhead_statistics railhead_test_games absl::strings fmt::fmt)
railhead_starts(archive_test railhead-statistics)

railhead_test(archive_cli_test GROUP system
  SOURCES archive_cli_test.cc
  LINK railhead_test_processes)
railhead_starts(archive_cli_test railhead railhead-statistics)
