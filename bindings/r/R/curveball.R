# What users call. man/curveball.Rd describes it.

cb_samples <- function(x, count, ...) {
  drawn <- list()
  run("stream", x, list(samples = count, ...), function(call, form, sample) {
    drawn[[length(drawn) + 1]] <<- form$back(sample)
  })
  drawn
}

cb_randomize <- function(x, ...) cb_samples(x, 1, ...)[[1]]

answer <- function(call, value) {
  if (!is.numeric(value) && !is.logical(value)) {
    stop("A statistic returns a number, or a vector of numbers.", call. = FALSE)
  }
  if (length(value) == 1) {
    .jcall(call, "V", "answer", as.double(value))
  } else {
    keys <- if (is.null(names(value))) seq_along(value) else names(value)
    if (anyDuplicated(keys)) stop("Each number of a statistic needs a name of its own.", call. = FALSE)
    .jcall(call, "V", "answerEach", texts(keys), .jarray(as.double(value)))
  }
}

cb_test <- function(x, statistic = NULL, ...) {
  name <- deparse1(substitute(statistic))
  call <- if (is.function(statistic)) {
    measure <- function(call, form, sample) answer(call, statistic(form$back(sample)))
    run("test", x, list(...), measure, if (grepl("(", name, fixed = TRUE)) "statistic" else name)
  } else {
    run("test", x, list(statistic = statistic, ...))
  }
  structure(result_of(call), class = c("cb_test", "data.frame"))
}

cb_pairs <- function(x, ...) result_of(run("pairs", x, list(...)))

cb_edges <- function(x, ...) result_of(run("edges", x, list(...)))

cb_from_degrees <- function(degrees, in_degrees = NULL, bipartite = FALSE) {
  call <- new_call("stream", list())
  kind <- if (is.null(in_degrees)) "undirected" else if (bipartite) "bipartite" else "directed"
  sums <- lapply(list(degrees, if (is.null(in_degrees)) degrees else in_degrees), function(side) {
    if (!isTRUE(all(side == round(side)))) stop("Degrees are whole numbers.", call. = FALSE)
    .jarray(as.integer(side))
  })
  ends <- matrix(checked(call, .jcall(call, "[I", "realize", sums[[1]], sums[[2]], kind)) + 1L, ncol = 2)
  data.frame(source = ends[, 1], target = ends[, 2])
}

cb_options <- function(task = c("test", "pairs", "edges", "samples")) {
  call <- new_call(sub("samples", "stream", match.arg(task)), list())
  headings <- c("option", "default", "choices", "meaning")
  as.data.frame(matrix(.jcall(call, "[S", "help"), ncol = 4, byrow = TRUE, dimnames = list(NULL, headings)))
}

cb_commsim <- function(...) {
  options <- list(...)
  if (!any(c("directed", "undirected") %in% names(options))) options[["bipartite"]] <- TRUE
  weighted <- isTRUE(options[["keep_strengths"]])
  mode <- if (weighted) "double" else "integer"
  simulate <- function(x, n, ...) {
    drawn <- vector(mode, length(x) * n)
    done <- 0
    run("stream", x, c(options, samples = n), function(call, form, sample) {
      drawn[done * length(x) + places_of(sample, nrow(x))] <<- as.vector(cells_of(sample), mode)
      done <<- done + 1
    })
    dim(drawn) <- c(dim(x), n)
    drawn
  }
  binary <- !weighted && !isTRUE(options[["counts"]])
  vegan::commsim("cb_commsim", simulate, binary = binary, isSeq = FALSE, mode = mode)
}
