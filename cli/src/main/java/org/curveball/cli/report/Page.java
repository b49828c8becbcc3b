package org.curveball.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.curveball.option.Dialect;
import org.curveball.option.Message;
import org.curveball.statistics.Methods;

/** One HTML page that needs no other file and runs no script. Every string given to it is shown as plain text. */
public final class Page {
    private final String title;
    private final StringBuilder body = new StringBuilder();

    public Page(String title, String subtitle) {
        this.title = title;
        body.append("<header>\n" + element("h1", title) + element("p", subtitle) + "</header>\n");
    }

    public Page heading(String text) {
        body.append(element("h2", text));
        return this;
    }

    public Page paragraph(String text) {
        body.append(element("p", text));
        return this;
    }

    /** Adds named values, in the map's order. */
    public Page facts(Map<String, String> facts) {
        body.append("<dl>\n");
        facts.forEach((name, value) -> body.append(element("dt", name)).append(element("dd", value)));
        body.append("</dl>\n");
        return this;
    }

    public Page list(List<String> items) {
        body.append("<ul>\n");
        items.forEach(item -> body.append(element("li", item)));
        body.append("</ul>\n");
        return this;
    }

    public Page table(Table table) {
        body.append("<div class=\"scroll\">\n" + table.html() + "\n</div>\n");
        return this;
    }

    /** Adds charts, side by side where they fit. */
    public Page charts(List<? extends Chart> charts) {
        body.append("<div class=\"charts\">\n");
        charts.forEach(chart -> body.append(chart.svg()));
        body.append("</div>\n");
        return this;
    }

    /** Returns the whole document, to be saved as UTF-8. */
    public String html() {
        return """
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                %s<style>
                %s</style>
                </head>
                <body>
                %s</body>
                </html>
                """.formatted(element("title", title), styles(), body);
    }

    private static String element(String tag, String text) {
        return "<" + tag + ">" + Text.markup(text) + "</" + tag + ">\n";
    }

    private static String styles() {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream("page.css"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Adds the methods paragraph, with more at its end, and its references. */
    public Page methods(Methods methods, String more) {
        return heading("Methods").paragraph(methods.paragraph() + more).list(methods.references());
    }

    /** Adds the warnings under a heading of their own, if there are any. */
    public Page warnings(List<Message> warnings) {
        return warnings.isEmpty()
                ? this
                : heading("Warnings")
                        .list(warnings.stream()
                                .map(warning -> warning.in(Dialect.CLI))
                                .toList());
    }
}
