# Times the R package, and prints rows of a table.
library(curveball)

race <- function(work, other, theirs, ours, warm_ups = 3) {
  seconds <- function(task) system.time(task())[["elapsed"]]
  heats <- replicate(warm_ups + 5, c(seconds(theirs), seconds(ours)))[, -seq_len(warm_ups)]
  ratio <- median(heats[1, ] / heats[2, ])
  cat(sprintf("| %s | %s | %.3g s | %.3g s | %.2fx |\n", work, other, median(heats[1, ]), median(heats[2, ]), ratio))
}

set.seed(1)
large <- Matrix::rsparsematrix(100000, 90000, nnz = 1e6, rand.x = NULL)
cells <- Matrix::mat2triplet(large)
by_rows <- order(cells$i)
rows <- rJava::.jarray(cells$i[by_rows] - 1L)
columns <- rJava::.jarray(cells$j[by_rows] - 1L)
in_java <- function() {
  graph <- rJava::J("org.curveball.graph.IntGraph")$bipartite(100000L, 90000L, rows, columns)
  rJava::J("org.curveball.Curveball")$builder()$build(graph)$sample(rJava::.jlong(0))
}
race("a million edges, from and to an R sparse matrix", "Java alone", in_java, function() cb_randomize(large))

# So many trades of vegan's part two samples by as much as independent ones differ, within 1%.
thin <- 2500
sites <- 1L * (outer(runif(300), runif(500))^1.5 > runif(300 * 500))
cheap <- function(x) sum(x[1, ] * x[2, ])
race(
  "`oecosimu`, 199 samples of 300 x 500", "vegan's `curveball`, thinned by 2,500",
  function() vegan::oecosimu(sites, cheap, "curveball", nsimul = 199, burnin = thin, thin = thin),
  function() vegan::oecosimu(sites, cheap, cb_commsim(), nsimul = 199),
  warm_ups = 1
)
moved <- function(samples) mean(samples[, , -1] > samples[, , -20])
share <- moved(simulate(vegan::nullmodel(sites, "curveball"), 20, burnin = 10 * thin, thin = thin)) /
  moved(simulate(vegan::nullmodel(sites, cb_commsim()), 20))
message(sprintf("Between two samples, vegan moves %.1f%% of what Curveball does.", 100 * share))
