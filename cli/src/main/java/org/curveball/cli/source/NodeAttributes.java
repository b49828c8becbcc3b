package org.curveball.cli.source;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that describes a graph's nodes: a node table, or a file with attributes of its own. */
public interface NodeAttributes {
    boolean hasNodeAttribute(String name);

    /** Returns each node's value as text, or null where it has none. An unknown name is an error. */
    List<@Nullable String> nodeAttribute(String name);
}
