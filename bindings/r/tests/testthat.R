testthat::test_check("curveball")
