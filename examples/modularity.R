# The modularity of the best communities that Louvain finds, for an edge list in CSV with a header.
# They are fitted afresh on every graph: those of the observed graph would beat any sample.
#
# ./curveball test examples/jdk-packages.csv -- Rscript examples/modularity.R

paths <- file("stdin", open = "r")
while (length(path <- readLines(paths, n = 1)) > 0) {
  edges <- read.csv(path, colClasses = "character", na.strings = character())[, 1:2]
  # Sorted nodes and a fixed seed make an answer depend on its graph alone, and not on the order of the rows.
  nodes <- sort(unique(unlist(edges)), method = "radix")
  graph <- igraph::simplify(igraph::graph_from_data_frame(edges, directed = FALSE, vertices = nodes))
  set.seed(1)
  fit <- igraph::cluster_louvain(graph)
  cat(sprintf('{"modularity": %.17g, "communities": %d}\n', igraph::modularity(fit), length(fit)))
  flush(stdout())
}
