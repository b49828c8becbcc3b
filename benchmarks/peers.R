# Times vegan or backbone. Usage: peers.R vegan|c-score FILE SAMPLES TRADES | fastball FILE | fdsm FILE SAMPLES
# Prints the seconds for each sample (for fdsm, in all), the mean perturbation score, and NaN for memory.

arguments <- commandArgs(trailingOnly = TRUE)
task <- arguments[1]
cells <- as.matrix(read.table(arguments[2])) + 1
observed <- matrix(0L, max(cells[, 1]), max(cells[, 2]))
observed[cells] <- 1L
samples <- if (task == "fastball") 1 else as.integer(arguments[3])

if (task == "fdsm") {
  fdsm <- backbone::backbone_from_projection
  cat(system.time(capture.output(fdsm(observed, model = "fdsm", trials = samples)))[["elapsed"]], "NaN NaN\n")
  quit()
}

if (task == "fastball") {
  fastball <- backbone::fastball
  draw <- function() fastball(observed)
} else {
  model <- vegan::nullmodel(observed, "curveball")
  draw <- function() {
    drawn <- simulate(model, nsim = samples, thin = as.integer(arguments[4]))
    if (task == "c-score") apply(drawn, 3, function(one) vegan::nestedchecker(one)$C.score)
    drawn
  }
}

seconds <- system.time(drawn <- draw())[["elapsed"]]
kept <- sum(as.vector(drawn) * as.vector(observed)) / samples
cat(seconds / samples, 1 - kept / sum(observed), "NaN\n")
