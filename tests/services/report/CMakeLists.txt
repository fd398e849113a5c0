railhead_test(report_test GROUP services SOURCES report_test.cc LINK railhead_report)
