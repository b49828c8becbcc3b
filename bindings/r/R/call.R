# One call into Java, whose work runs there while this side waits for its events.

.onLoad <- function(libname, pkgname) {
  # Unless the user has chosen a heap, rJava would allow only 512 MB.
  chosen <- setdiff(getOption("java.parameters"), "-Xmx512m")
  more <- strsplit(trimws(Sys.getenv("JAVA_OPTS")), " +")[[1]]
  .jpackage(pkgname, lib.loc = libname, parameters = c("-XX:MaxRAMPercentage=75", chosen, more))
}

bridge <- function(name) paste0("Lorg/curveball/bridge/", name, ";")

# Unlike as.character, it writes 100000 in full, and times as ISO 8601 has them.
as_text <- function(values) {
  if (inherits(values, "POSIXt")) {
    format(values, "%Y-%m-%dT%H:%M:%OS3Z", tz = "UTC")
  } else if (is.numeric(values) && is.double(values)) {
    ifelse(values == round(values), sprintf("%.0f", values), sprintf("%.15g", values))
  } else {
    enc2utf8(as.character(values))
  }
}

texts <- function(values) .jarray(as.character(as_text(values)))

new_call <- function(task, options) {
  call <- .jnew("org/curveball/bridge/HostCall", "r", task)
  if (length(options) > sum(nzchar(unique(names(options))))) {
    stop("Give each option once, and by its name, as in undirected = TRUE.", call. = FALSE)
  }
  for (name in names(Filter(Negate(is.null), options))) {
    value <- options[[name]]
    if (name %in% c("forbid", "candidates")) {
      value <- rbind(as_text(value[, 1, drop = TRUE]), as_text(value[, 2, drop = TRUE]))
    }
    .jcall(call, "V", "set", name, texts(c(value)))
  }
  call
}

# Waits for the next event, and signals it if it is a failure or has warnings.
next_event <- function(call, since = Sys.time()) {
  repeat {
    event <- .jcall(call, "S", "poll")
    if (interactive() && difftime(Sys.time(), since, units = "secs") > 2) {
      line <- if (event == "done") "" else sprintf("curveball: %.0f%%", 100 * .jcall(call, "D", "progress"))
      message(sprintf("\r%-16s\r", line), appendLF = FALSE)
    }
    if (nzchar(event)) break
  }
  if (event %in% c("question", "refusal", "failure")) {
    stop(errorCondition(.jcall(call, "[S", "texts"), class = paste0("curveball_", event)))
  }
  if (event %in% c("ready", "done")) {
    for (text in .jcall(call, "[S", "texts")) warning(warningCondition(text, class = "curveball_warning"))
  }
  event
}

# Returns what a step before the start gave, unless it failed.
checked <- function(call, value) {
  force(value)
  if (.jcall(call, "Z", "hasEvent")) next_event(call)
  value
}

send_columns <- function(call, given, of_edges, columns) {
  .jcall(given, "V", "declare", of_edges, texts(names(columns)))
  for (name in checked(call, .jcall(call, "[S", "wanted", given, of_edges))) {
    values <- columns[[name]]
    if (is.numeric(values)) {
      .jcall(given, "V", "setNumbers", of_edges, name, .jarray(as.double(values)))
    } else {
      levels <- unique(values[!is.na(values)])
      codes <- .jarray(match(values, levels, nomatch = 0L) - 1L)
      type <- if (is.logical(values)) "boolean" else "string"
      .jcall(given, "V", "setTexts", of_edges, name, codes, texts(levels), type)
    }
  }
}

# Runs a task, and gives `take` the call, the form and Java's sample whenever there is one.
run <- function(task, x, options, take = NULL, statistic = "") {
  nodes <- options[["nodes"]]
  options[["nodes"]] <- NULL
  if (is.null(options[["seed"]])) options[["seed"]] <- sample.int(.Machine$integer.max, 1)
  # In place of an attribute's name, these take its values.
  by_node <- intersect(names(options), c("within", "order", "sides", "attribute"))
  values <- Filter(function(value) length(value) > 1, options[by_node])
  options[names(values)] <- names(values)
  call <- new_call(task, options)
  on.exit(.jcall(call, "V", "cancel"))

  described <- if (is.data.frame(nodes) && .row_names_info(nodes) < 0) nodes[[1]] else rownames(nodes)
  form <- form_of(x, call, described)
  of_nodes <- c(
    form$of_nodes,
    lapply(nodes, function(column) column[match(as_text(form$labels), as_text(described))]),
    lapply(values, function(column) if (is.null(names(column))) column else column[as_text(form$labels)])
  )
  send_columns(call, form$given, TRUE, form$of_edges)
  send_columns(call, form$given, FALSE, of_nodes)
  .jcall(call, "V", "start", form$given, statistic)
  since <- Sys.time()
  while ((event <- next_event(call, since)) != "done") {
    if (event != "ready") take(call, form, .jcall(call, bridge("GivenSample"), "graph"))
  }
  call
}
