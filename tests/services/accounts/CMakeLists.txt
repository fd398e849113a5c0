railhead_test(accounts_test GROUP services
  SOURCES accounts_test.cc
  LINK railhead_accounts railhead_proto_account railhead_test_games)
railhead_migrations(accounts_test NAMESPACE railhead::game
  DIRECTORY ../../../services/game/migrations)
