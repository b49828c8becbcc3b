package org.curveball.cli.bolt;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.curveball.option.InputException;

/** Tells the address of a server from the name of a file, and keeps credentials out of both. */
public final class Address {
    private static final String SCHEME = "(?i)((?:neo4j|bolt)(?:\\+s|\\+ssc)?://)";
    private static final String HOST_AND_PORT = "((?:[\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(\\d{1,5}))?)";

    private static final String ROUTING_CONTEXT = "((?:\\?[\\w.-]+=[\\w.%-]+(?:&[\\w.-]+=[\\w.%-]+){0,16})?)";

    /** A password may hold any character, and the scheme may be mistyped or missing. */
    private static final String CREDENTIALS =
            "(?is)://([^/]*|[^/]*:.*)@|^[^/:]+:.*@[\\w.-]+(:\\d+|\\.neo4j\\.io)/?$|://.*[?&;](password|pwd)=";

    private Address() {}

    /** Returns whether the argument starts as a Bolt address does. */
    public static boolean isAddress(String argument) {
        return argument.contains("://")
                && Pattern.compile(SCHEME).matcher(argument).lookingAt();
    }

    /** Refuses credentials in any argument, before a message about some other mistake can repeat it. */
    public static void refuseCredentials(String... arguments) {
        for (String argument : arguments) {
            // A pattern may compare with a URL and with a mail address.
            if (argument.contains(":")
                    && !argument.matches("(?s)(--pattern=|--path=)?\\s*\\(.*")
                    && Pattern.compile(CREDENTIALS).matcher(argument).find()) {
                throw new InputException("An address holds a user name or password, which others on this machine could"
                        + " see. Take them out, and set NEO4J_USERNAME and NEO4J_PASSWORD or wait for the prompt.");
            }
        }
    }

    /** Returns the address. One that is malformed is not repeated, as a password could be anywhere in it. */
    static URI parse(String text) {
        Matcher parts =
                Pattern.compile(SCHEME + HOST_AND_PORT + "/?" + ROUTING_CONTEXT).matcher(text);
        if (!parts.matches() || (parts.group(3) != null && Integer.parseInt(parts.group(3)) > 0xFFFF)) {
            throw malformed();
        }
        if (!parts.group(4).isEmpty() && parts.group(1).regionMatches(true, 0, "bolt", 0, 4)) {
            throw new InputException(
                    "A routing context after ? is for a cluster. Start the address with neo4j in place of bolt, or leave it out.");
        }
        try {
            return new URI(parts.group(1).toLowerCase(Locale.ROOT) + parts.group(2) + parts.group(4))
                    .parseServerAuthority();
        } catch (URISyntaxException e) {
            throw malformed();
        }
    }

    private static InputException malformed() {
        return new InputException(
                "An address is a scheme, a host and perhaps a port, as in neo4j://localhost:7687,"
                        + " with nothing after them but a routing context such as ?policy=eu, and no underscore in the host. Name a database with --database.");
    }
}
