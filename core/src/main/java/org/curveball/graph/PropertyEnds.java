package org.curveball.graph;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.curveball.option.InputException;
import org.curveball.option.Message;
import org.curveball.option.Offer;
import org.curveball.option.Option;
import org.curveball.option.Question;
import org.curveball.option.Settings;
import org.curveball.option.Suggestion;

/** The end that the user chose for some relationship properties. All others stay with the source. */
public record PropertyEnds(List<String> withSource, List<String> withTarget) {
    public static final PropertyEnds UNCHOSEN = new PropertyEnds(List.of(), List.of());

    public PropertyEnds {
        for (String key : withSource) {
            if (withTarget.contains(key)) {
                throw new InputException(
                        "Both %s and %s name '%s'. Choose one end.", Option.WITH_SOURCE, Option.WITH_TARGET, key);
            }
        }
    }

    public static PropertyEnds of(Settings settings) {
        return new PropertyEnds(settings.names(Option.WITH_SOURCE), settings.names(Option.WITH_TARGET));
    }

    public List<String> chosen() {
        return Stream.concat(withSource.stream(), withTarget.stream()).toList();
    }

    /** Returns the properties of a sample's relationship, from those of its original and of its target's donor. */
    public <V> Map<String, V> combine(Map<String, V> original, Supplier<Map<String, V>> donor) {
        if (withTarget.isEmpty()) {
            return original;
        }
        Map<String, V> combined = new HashMap<>(original);
        withTarget.forEach(combined::remove);
        combined.putAll(ofTarget(donor.get()));
        return combined;
    }

    /** Returns those of the properties that follow the target. */
    public <V> Map<String, V> ofTarget(Map<String, V> properties) {
        Map<String, V> following = new HashMap<>(properties);
        following.keySet().retainAll(withTarget);
        return following;
    }

    /** Refuses a chosen property that no relationship has. It reads only as far as it must. */
    public void requireAmong(Iterator<Set<String>> keysOfRelationships) {
        Set<String> seen = new TreeSet<>();
        for (String key : chosen()) {
            while (!seen.contains(key) && keysOfRelationships.hasNext()) {
                seen.addAll(keysOfRelationships.next());
            }
            if (!seen.contains(key)) {
                throw new InputException(
                        "%s names '%s', which none of the chosen relationships has. %s",
                        withSource.contains(key) ? Option.WITH_SOURCE : Option.WITH_TARGET,
                        key,
                        Suggestion.among(seen, key));
            }
        }
    }

    /** Returns the question to ask when a result depends on properties for which no end is chosen. */
    public Question question(String reader, List<String> keys) {
        return new Question(
                Message.of(
                        "The %s reads %s of the randomized relationships, so its result depends on the end that a value stays with.",
                        reader, (keys.size() == 1 ? "the property " : "the properties ") + String.join(", ", keys)),
                List.of(
                        Offer.of(
                                "it describes the source, as when and how much a customer pays does",
                                Option.WITH_SOURCE.is(Stream.concat(withSource.stream(), keys.stream())
                                        .toList())),
                        Offer.of(
                                "it describes the target, as a product's price does",
                                Option.WITH_TARGET.is(Stream.concat(withTarget.stream(), keys.stream())
                                        .toList()))));
    }
}
