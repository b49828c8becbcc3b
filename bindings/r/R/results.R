# Results as data frames, and their plot.

column_of <- function(column, rows) {
  kind <- .jcall(column, "S", "kind")
  if (kind %in% c("text", "node", "key")) {
    levels <- .jcall(column, "[S", "texts")
    if (kind == "key") levels <- gsub("\x1f", " | ", levels, fixed = TRUE)
    return(c(NA, levels)[.jcall(column, "[I", "codes") + 2L])
  }
  numbers <- .jcall(column, "[D", "numbers")
  numbers[is.nan(numbers)] <- NA
  switch(kind,
    truth = numbers == 1,
    reals = unname(split(numbers, rep(seq_len(rows), each = length(numbers) / rows))),
    numbers
  )
}

named_columns <- function(result, method, convert) {
  columns <- .jcall(result, paste0("[", bridge("ResultColumn")), method)
  structure(lapply(columns, convert), names = vapply(columns, .jcall, "", "S", "name"))
}

result_of <- function(call) {
  result <- .jcall(call, bridge("HostResult"), "result")
  rows <- .jcall(result, "I", "rowCount")
  structure(
    list2DF(named_columns(result, "columns", function(column) column_of(column, rows))),
    seed = as.numeric(.jcall(result, "S", "seed")),
    null_model = .jcall(result, "S", "nullModel"),
    methods = .jcall(result, "S", "methods"),
    histograms = named_columns(result, "histograms", function(one) {
      list(values = .jcall(one, "[D", "numbers"), note = .jcall(one, "[S", "texts"))
    })
  )
}

plot.cb_test <- function(x, ...) {
  histograms <- attr(x, "histograms")
  if (!length(histograms)) stop("No number of this test varies between samples.", call. = FALSE)
  width <- min(4, length(histograms))
  before <- graphics::par(mfrow = c(ceiling(length(histograms) / width), width), mar = c(4, 2, 2, 1))
  on.exit(graphics::par(before))
  for (i in seq_along(histograms)) {
    values <- histograms[[i]]$values
    graphics::hist(
      values[-1],
      breaks = 30, xlim = range(values), col = "#6aaed6", border = NA,
      main = names(histograms)[[i]], xlab = histograms[[i]]$note, ...
    )
    graphics::abline(v = values[[1]], col = "#c0392b", lwd = 2)
  }
  invisible(x)
}
