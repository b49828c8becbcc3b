\name{curveball}
\alias{curveball}
\alias{cb_randomize}
\alias{cb_samples}
\alias{cb_test}
\alias{cb_pairs}
\alias{cb_edges}
\alias{cb_from_degrees}
\alias{cb_options}
\alias{cb_commsim}
\alias{plot.cb_test}
\title{Random Graphs and Matrices with the Same Degrees}
\description{
Draws uniform random graphs with the degrees of yours, and tests yours against them.
\code{cb_test} compares statistics, \code{cb_pairs} the neighbours that two nodes share, and \code{cb_edges} says how
likely each edge is. \code{cb_commsim} is a null model for \code{vegan::oecosimu}.
}
\usage{
cb_randomize(x, ...)
cb_samples(x, count, ...)
cb_test(x, statistic = NULL, ...)
cb_pairs(x, ...)
cb_edges(x, ...)
cb_from_degrees(degrees, in_degrees = NULL, bipartite = FALSE)
cb_options(task = c("test", "pairs", "edges", "samples"))
cb_commsim(...)
\method{plot}{cb_test}(x, ...)
}
\arguments{
  \item{x}{A matrix, a \code{Matrix}, an igraph graph, or a data frame of edges or of cells. For \code{plot}, the result
    of \code{cb_test}.}
  \item{\dots}{The options that \code{cb_options} lists, and \code{nodes}: a data frame of the nodes' attributes, whose
    row names or first column name them. Without \code{seed}, \code{set.seed} decides it.}
  \item{count}{How many samples to draw.}
  \item{statistic}{Names of built-in statistics, or a function of an object like \code{x}. That returns a number, or a
    vector whose numbers are corrected together.}
  \item{degrees, in_degrees}{The degrees of an undirected graph; or out- and in-degrees; or row and column sums.}
  \item{bipartite}{Whether those are row and column sums.}
  \item{task}{The function whose options are listed.}
}
\value{
\code{cb_randomize} returns an object like \code{x}, and \code{cb_samples} a list of them. \code{cb_test},
\code{cb_pairs} and \code{cb_edges} return a data frame with the attributes \code{seed}, \code{null_model} and
\code{methods}. \code{cb_from_degrees} returns a data frame of edges, which is not yet random.

If the input can be read in several ways, an error of class \code{curveball_question} names the arguments that answer it.
}
\examples{
sites <- outer(1:8, 1:12, function(i, j) as.integer((i * j) \%\% 5 < 2))
set.seed(1)
rowSums(cb_randomize(sites)) == rowSums(sites)
cb_test(sites, "c-score", samples = 99, threads = 2)
}
