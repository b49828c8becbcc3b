package org.curveball.neo4j.query;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.configuration.Config;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.kernel.internal.GraphDatabaseAPI;
import scala.Option;
import scala.Product;

/**
 * A query's syntax tree from the server's own parser. Its classes differ between versions of Neo4j, so the tree is read
 * by the names of its nodes and fields.
 *
 * @param kind such as {@code NodePattern}; empty for text, and for what is absent
 * @param text a name or a string, if this is one
 */
record QuerySyntax(String kind, String text, Map<String, List<QuerySyntax>> fields) {
    private static final String CYPHER = "org.neo4j.cypher.internal.";
    private static final QuerySyntax ABSENT = new QuerySyntax("", "", Map.of());

    /** Parses a query that the server has planned under this version of Cypher, 5 or 25. */
    static QuerySyntax parse(String query, int version, GraphDatabaseService database) {
        try {
            String statement = withoutOptions(query, database);
            Object errors = Class.forName(CYPHER + "util.Neo4jCypherExceptionFactory")
                    .getConstructor(String.class, Option.class)
                    .newInstance(statement, Option.empty());
            Object parser = method(Class.forName(CYPHER + "parser.Cypher" + version + "AstParserFactory"), "apply", 3)
                    .invoke(null, statement, errors, Option.empty());
            return of(method(parser.getClass(), "statements", 0).invoke(parser)).get(0);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The parser of this version of Neo4j could not be used: " + e + ", " + e.getCause());
        }
    }

    /** Options such as {@code CYPHER runtime=slotted} have a parser of their own. */
    private static String withoutOptions(String query, GraphDatabaseService database)
            throws ReflectiveOperationException {
        Config settings = ((GraphDatabaseAPI) database).getDependencyResolver().resolveDependency(Config.class);
        Class<?> configuration = Class.forName(CYPHER + "config.CypherConfiguration");
        Object parser = Class.forName(CYPHER + "PreParser")
                .getConstructor(configuration)
                .newInstance(method(configuration, "fromConfig", 1).invoke(null, settings));
        Method preParse = Arrays.stream(parser.getClass().getMethods())
                .filter(method -> method.getName().equals("preParse") && method.getParameterCount() == 2)
                .filter(method -> method.getParameterTypes()[1].isInterface())
                .findFirst()
                .orElseThrow(NoSuchMethodException::new);
        Class<?> logger = preParse.getParameterTypes()[1];
        Object silent =
                Proxy.newProxyInstance(logger.getClassLoader(), new Class<?>[] {logger}, (on, log, what) -> null);
        Object parsed = preParse.invoke(parser, query, silent);
        return (String) method(parsed.getClass(), "statement", 0).invoke(parsed);
    }

    private static Method method(Class<?> owner, String name, int parameters) throws NoSuchMethodException {
        return Arrays.stream(owner.getMethods())
                .filter(method -> method.getName().equals(name) && method.getParameterCount() == parameters)
                .findFirst()
                .orElseThrow(() -> new NoSuchMethodException(owner.getName() + "." + name));
    }

    /** Options and collections become lists. */
    private static List<QuerySyntax> of(@Nullable Object parsed) {
        if (parsed instanceof scala.collection.IterableOnce<?> many) {
            List<QuerySyntax> items = new ArrayList<>();
            for (scala.collection.Iterator<?> item = many.iterator(); item.hasNext(); ) {
                items.addAll(of(item.next()));
            }
            return items;
        }
        if (parsed instanceof Product node) {
            Map<String, List<QuerySyntax>> fields = new LinkedHashMap<>();
            for (int field = 0; field < node.productArity(); field++) {
                fields.put(node.productElementName(field), of(node.productElement(field)));
            }
            return List.of(new QuerySyntax(node.productPrefix(), "", fields));
        }
        return parsed instanceof String text ? List.of(new QuerySyntax("", text, Map.of())) : List.of();
    }

    boolean is(String... kinds) {
        return List.of(kinds).contains(kind);
    }

    List<QuerySyntax> all(String field) {
        return fields.getOrDefault(field, List.of());
    }

    QuerySyntax get(String field) {
        return all(field).stream().findFirst().orElse(ABSENT);
    }

    /** Returns the name of a variable, label, type, key or parameter. */
    String name() {
        return get("name").text;
    }

    Stream<QuerySyntax> children() {
        return fields.values().stream().flatMap(List::stream);
    }

    /** Returns this node and all below it. */
    List<QuerySyntax> subtree() {
        List<QuerySyntax> nodes = new ArrayList<>(List.of(this));
        for (int next = 0; next < nodes.size(); next++) {
            nodes.get(next).children().forEach(nodes::add);
        }
        return nodes;
    }
}
