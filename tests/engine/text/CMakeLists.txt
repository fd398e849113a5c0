railhead_test(wording_test GROUP engine
  SOURCES wording_test.cc
  LINK railhead_bots railhead_text railhead_titles)
