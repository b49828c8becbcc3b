# Turns each kind of object into arrays, and a sample back into that kind.

form_of <- function(x, call, more_nodes) {
  if (inherits(x, "igraph")) {
    igraph_form(x, call)
  } else if (methods::is(x, "Matrix")) {
    sparse_form(x)
  } else if (is.data.frame(x)) {
    numeric <- all(vapply(x, function(column) is.numeric(column) || is.logical(column), TRUE))
    named <- is.character(attr(x, "row.names"))
    ends <- checked(call, .jcall(call, "[S", "endColumns", texts(names(x)), numeric, named))
    if (length(ends)) table_form(x, ends, call, more_nodes) else dense_form(x)
  } else if (is.matrix(x) && (is.numeric(x) || is.logical(x))) {
    dense_form(x)
  } else {
    stop("Give a matrix of numbers, a Matrix, a data frame or an igraph graph.", call. = FALSE)
  }
}

# Takes ends that are counted from 0.
given_graph <- function(form, shape, sources, targets, rows, columns = NULL, cells = 1) {
  given <- .jnew(
    "org/curveball/bridge/GivenGraph", form, shape[[1]], shape[[2]],
    .jarray(as.integer(sources)), .jarray(as.integer(targets))
  )
  .jcall(given, "V", "setNames", texts(rows), texts(columns), 1L)
  if (!isTRUE(all(cells == 1))) .jcall(given, "V", "setCells", .jarray(as.double(cells)))
  given
}

ends_of <- function(sample, end) .jcall(sample, "[I", end) + 1L

cells_of <- function(sample) {
  values <- .jcall(sample, "[D", "values")
  if (length(values)) replace(values, is.nan(values), NA) else 1L
}

places_of <- function(sample, height) ends_of(sample, "sources") + as.double(height) * .jcall(sample, "[I", "targets")

labels_of <- function(x) {
  unlist(lapply(1:2, function(side) if (is.null(dimnames(x)[[side]])) seq_len(dim(x)[[side]]) else dimnames(x)[[side]]))
}

dense_form <- function(x) {
  cells <- as.matrix(x)
  filled <- which(is.na(cells) | cells != 0) - 1
  height <- nrow(cells)
  given <- given_graph(
    "matrix", dim(cells), filled %% height, filled %/% height, rownames(cells), colnames(cells), cells[filled + 1]
  )
  back <- function(sample) {
    drawn <- vector(typeof(cells), length(cells))
    drawn[places_of(sample, height)] <- as.vector(cells_of(sample), typeof(cells))
    x[] <- drawn
    x
  }
  list(given = given, labels = labels_of(cells), back = back)
}

sparse_form <- function(x) {
  cells <- methods::as(methods::as(x, "generalMatrix"), "CsparseMatrix")
  values <- if (methods::.hasSlot(cells, "x")) cells@x else TRUE
  columns <- rep.int(seq_len(ncol(cells)) - 1L, diff(cells@p))
  given <- given_graph("matrix", dim(cells), cells@i, columns, rownames(cells), colnames(cells), values)
  back <- function(sample) {
    sorted <- .jcall(sample, bridge("GivenSample"), "byColumns", nrow(cells), ncol(cells))
    cells@i <- .jcall(sorted, "[I", "sources")
    cells@p <- c(0L, cumsum(tabulate(ends_of(sorted, "targets"), ncol(cells))))
    if (methods::.hasSlot(cells, "x")) cells@x <- rep_len(as.vector(cells_of(sorted), typeof(values)), length(cells@i))
    if (methods::.hasSlot(cells, "factors")) cells@factors <- list()
    if (methods::is(x, "denseMatrix")) methods::as(cells, "denseMatrix") else cells
  }
  list(given = given, labels = labels_of(cells), back = back)
}

# Returns the columns of a sample's edges. Those of a table of counts have only their count and their type.
edge_values <- function(sample, call, given, columns) {
  counted <- .jcall(call, "[S", "countColumns", given)
  kept <- if (length(counted)) counted[-1] else names(columns)
  drawn <- Map(function(values, name) values[.jcall(sample, "[I", "rowsOf", name) + 1L], columns[kept], kept)
  if (length(counted)) drawn[[counted[[1]]]] <- .jcall(sample, "[D", "values")
  drawn
}

table_form <- function(x, ends, call, more_nodes) {
  plain <- lapply(x[ends], as.vector)
  # Nodes are numbered as they appear, as in a file.
  labels <- unique(c(rbind(plain[[1]], plain[[2]]), as.vector(more_nodes)))
  labels <- labels[!is.na(labels)]
  codes <- lapply(plain, function(end) match(end, labels, nomatch = 0L) - 1L)
  given <- given_graph("table", c(length(labels), 0L), codes[[1]], codes[[2]], labels)
  others <- as.list(x)[setdiff(names(x), ends)]
  back <- function(sample) {
    drawn <- edge_values(sample, call, given, others)
    drawn[ends] <- list(labels[ends_of(sample, "sources")], labels[ends_of(sample, "targets")])
    table <- list2DF(drawn[intersect(union(names(x), names(drawn)), names(drawn))])
    structure(table, class = c(intersect(class(x), c("tbl_df", "tbl")), "data.frame"))
  }
  list(given = given, labels = labels, back = back, of_edges = others)
}

igraph_form <- function(x, call) {
  ends <- igraph::as_edgelist(x, names = FALSE) - 1
  of_nodes <- igraph::vertex_attr(x)
  of_edges <- igraph::edge_attr(x)
  labels <- if (is.null(of_nodes[["name"]])) seq_len(igraph::vcount(x)) else of_nodes[["name"]]
  form <- if (igraph::is_directed(x)) "directed" else "undirected"
  given <- given_graph(form, c(length(labels), 0L), ends[, 1], ends[, 2], labels)
  empty <- igraph::delete_edges(x, igraph::E(x))
  igraph::edge_attr(empty) <- list()
  back <- function(sample) {
    edges <- rbind(ends_of(sample, "sources"), ends_of(sample, "targets"))
    igraph::add_edges(empty, c(edges), attr = edge_values(sample, call, given, of_edges))
  }
  list(given = given, labels = labels, back = back, of_edges = of_edges, of_nodes = of_nodes)
}
