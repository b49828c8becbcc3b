sites <- outer(1:20, 1:30, function(i, j) as.integer((i * i + 3 * i * j + j) %% 7 < 3))

in_checkout <- function(...) {
  checkout <- Sys.getenv("CURVEBALL_CHECKOUT")
  testthat::skip_if(checkout == "", "CURVEBALL_CHECKOUT is not set")
  file.path(checkout, ...)
}

command <- function(...) read.csv(text = system2(in_checkout("curveball"), shQuote(c(..., "-q")), stdout = TRUE))

test_that("the command line gives the same numbers and samples", {
  same <- function(result, expected) {
    numbers <- names(Filter(is.numeric, expected))
    expect_equal(as.list(result)[numbers], as.list(expected)[numbers], tolerance = 1e-14)
  }
  common <- c("--seed=5", "--samples=39", "--csv")
  packages <- in_checkout("examples", "jdk-packages.csv")
  same(cb_test(read.csv(packages), seed = 5, samples = 39), command("test", packages, common))
  nodes <- in_checkout("examples", "jdk-package-nodes.csv")
  same(
    cb_test(read.csv(packages), nodes = read.csv(nodes), attribute = "access", seed = 5, samples = 39),
    command("test", packages, "--nodes", nodes, "--attribute=access", common)
  )
  modules <- in_checkout("examples", "jdk-modules.csv")
  cells <- read.csv(modules, row.names = 1)
  same(cb_pairs(cells, between = "rows", seed = 5, samples = 39), command("pairs", modules, "--between=rows", common))
  same(cb_edges(as.matrix(cells), seed = 5, samples = 39), command("edges", modules, common))
  payments <- in_checkout("examples", "payments.csv")
  expect_equal(
    cb_randomize(read.csv(payments), seed = 1, duplicates = "bundle"),
    command("randomize", payments, "--seed=1", "--duplicates=bundle")
  )
})

test_that("matrices keep their kind, their labels and their sums", {
  dimnames(sites) <- list(letters[1:20], paste0("s", 1:30))
  drawn <- cb_randomize(sites, seed = 1)
  expect_identical(list(rowSums(drawn), colSums(drawn), typeof(drawn)), list(rowSums(sites), colSums(sites), "integer"))
  expect_false(identical(drawn, sites))
  expect_identical(cb_randomize(sites > 0, seed = 1), drawn > 0)
  expect_identical(cb_randomize(as.data.frame(sites), seed = 1), as.data.frame(drawn))
  skip_if_not_installed("Matrix")
  expect_identical(cb_randomize(Matrix::Matrix(sites, sparse = TRUE), seed = 1), Matrix::Matrix(drawn, sparse = TRUE))
})

test_that("set.seed decides the seed", {
  draw <- function(seed) {
    set.seed(seed)
    cb_samples(sites, 2)
  }
  expect_identical(draw(1), draw(1))
  expect_false(identical(draw(1), draw(2)))
})

test_that("unknown cells stay, and groups keep their totals", {
  sites[1, 1:4] <- NA
  expect_error(cb_randomize(sites), 'missing = "forbid"', class = "curveball_question")
  groups <- rep(c("a", "b"), 10)
  drawn <- cb_randomize(sites, missing = "forbid", within = groups)
  expect_identical(is.na(drawn), is.na(sites))
  expect_identical(rowsum(drawn, groups, na.rm = TRUE), rowsum(sites, groups, na.rm = TRUE))
})

test_that("a graph keeps its attributes, and any function tests it", {
  skip_if_not_installed("igraph")
  graph <- igraph::add_vertices(igraph::make_graph("Zachary"), 1)
  graph <- igraph::set_vertex_attr(graph, "name", value = paste0("n", 1:35))
  graph <- igraph::set_edge_attr(graph, "weight", value = 10 + 1:78 / 100)
  drawn <- cb_randomize(graph, keep_strengths = TRUE, forbid = cbind("n1", "n34"))
  expect_identical(igraph::degree(drawn), igraph::degree(graph))
  expect_equal(igraph::strength(drawn), igraph::strength(graph), tolerance = 0.02)
  expect_false(igraph::are_adjacent(drawn, "n1", "n34"))
  own <- cb_test(graph, igraph::transitivity, samples = 99, values = TRUE)
  expect_equal(own$observed, cb_test(graph, "transitivity", samples = 1)$observed)
  expect_length(own$values[[1]], 99)
  expect_setequal(cb_test(graph, igraph::betweenness, samples = 19)$key, paste0("n", 1:35))
  expect_warning(cb_test(graph, igraph::vcount, samples = 19), "same on every sample", class = "curveball_warning")
  expect_error(cb_test(graph, function(sample) stop("mine")), "mine")
})

test_that("patterns read times", {
  times <- as.POSIXct("2026-01-01", tz = "UTC") + 3600 * c(0, 6, 30)
  payments <- data.frame(from = c("a", "b", "b"), to = c("b", "c", "d"), time = times)
  pattern <- "(a)-[p]->(b)-[q]->(c) WHERE q.time < p.time + duration('P1D')"
  expect_identical(cb_test(payments, pattern = pattern, with_source = "time", samples = 9)$observed, 1)
})

test_that("errors name arguments", {
  expect_error(cb_randomize(diag(4)), "bipartite = TRUE", class = "curveball_question")
  expect_error(cb_randomize(sites, stepz = 3), "steps", class = "curveball_refusal")
  expect_error(cb_from_degrees(c(3, 3, 1, 1)), "Erdos-Gallai")
  expect_identical(tabulate(cb_from_degrees(c(2, 1, 1), c(1, 1, 2))$target), c(1L, 1L, 2L))
  expect_true("keep_mutual" %in% cb_options()$option)
})

test_that("vegan draws from each null model", {
  skip_if_not_installed("vegan")
  counts <- sites * (10 + row(sites) %% 3)
  draw <- function(...) stats::simulate(vegan::nullmodel(counts, cb_commsim(...)), 3)[, , 3]
  expect_equal(colSums(draw()), colSums(sites))
  expect_equal(colSums(draw(counts = TRUE)), colSums(counts))
  expect_equal(colSums(draw(keep_strengths = TRUE)), colSums(counts), tolerance = 0.02)
})

test_that("the page runs", {
  skip_if_not_installed("vegan")
  page <- paste(readLines(in_checkout("docs", "r.md")), collapse = "\n")
  grDevices::pdf(NULL)
  on.exit(grDevices::dev.off())
  eval(parse(text = regmatches(page, gregexpr("(?s)(?<=```r\n).*?(?=```)", page, perl = TRUE))[[1]]))
  expect_equal(result$mean[[1]], 2.211, tolerance = 0.01)
})
