find_package(fmt REQUIRED)

railhead_test(faults_test GROUP faults
  SOURCES checker.cc checker_test.cc deployment.cc faults_test.cc pace.cc replica_client.cc
          schedule.cc stored.cc summary.cc table.cc trial.cc
  LINK railhead_bots railhead_proto_account railhead_proto_game railhead_proto_seat
       railhead_test_processes railhead_titles railhead_wire absl::strings fmt::fmt)
railhead_starts(faults_test railhead-game railhead-optimiser railhead-statistics)
