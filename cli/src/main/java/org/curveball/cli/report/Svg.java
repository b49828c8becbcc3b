package org.curveball.cli.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;

/** Writes the shapes of one picture. It measures no text, so it needs no fonts. */
final class Svg {
    static final String INK = "#1f2933";
    static final String MUTED = "#52606d";
    static final String GRID = "#e4e7eb";
    static final String BLUE = "#0072b2";
    static final String PALE_BLUE = "#c6e0f0";
    static final String RED = "#d55e00";

    /** Okabe and Ito's colours, which stay apart under colour blindness. */
    private static final List<String> PALETTE = List.of(BLUE, RED, "#009e73", "#cc79a7", "#e69f00", "#56b4e9");

    /** A generous mean width of a character, as a share of the font size. */
    private static final double CHARACTER_WIDTH = 0.6;

    record Font(int size, String colour, boolean bold) {
        static final Font TITLE = new Font(14, INK, true);
        static final Font LABEL = new Font(12, INK, false);
        static final Font TICK = new Font(11, MUTED, false);

        double width(String text) {
            return Text.width(Text.printable(text)) * size * CHARACTER_WIDTH;
        }

        String shorten(String text, double room) {
            int fits = (int) (text.codePointCount(0, text.length()) * room / width(text));
            return width(text) <= room
                    ? text
                    : text.substring(0, text.offsetByCodePoints(0, Math.max(0, fits - 1))) + "…";
        }
    }

    enum Anchor {
        START,
        MIDDLE,
        END
    }

    private final StringBuilder markup = new StringBuilder();

    Svg(int width, int height, String title) {
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %1$d %2$d' role='img'"
                        + " font-family='system-ui, sans-serif'>",
                width, height);
        add("<title>%s</title>", Text.markup(title));
        rectangle(0, 0, width, height, "#fff");
        text(16, 24, Font.TITLE.shorten(title, width - 24), Font.TITLE, Anchor.START);
    }

    static String colour(int series) {
        return PALETTE.get(series % PALETTE.size());
    }

    void rectangle(double x, double y, double width, double height, String fill) {
        add("<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' fill='%s'/>", x, y, width, height, fill);
    }

    /** Draws a line through points, or with a fill the shape that they enclose. */
    void path(List<double[]> points, String stroke, String fill) {
        add(
                "<path d='M%s' stroke='%s' stroke-width='2' stroke-linejoin='round' fill='%s'/>",
                points.stream()
                        .map(point -> String.format(Locale.ROOT, "%.1f %.1f", point[0], point[1]))
                        .collect(joining("L")),
                stroke,
                fill);
    }

    void circle(double x, double y, double radius, String fill) {
        add("<circle cx='%.1f' cy='%.1f' r='%.1f' fill='%s'/>", x, y, radius, fill);
    }

    void line(double x1, double y1, double x2, double y2, String stroke, double width) {
        add("<path d='M%.1f %.1fL%.1f %.1f' stroke='%s' stroke-width='%.1f'/>", x1, y1, x2, y2, stroke, width);
    }

    void dashedVertical(double x, double y1, double y2, String stroke) {
        add("<path d='M%.1f %.1fV%.1f' stroke='%s' stroke-width='1.5' stroke-dasharray='5 4'/>", x, y1, y2, stroke);
    }

    void text(double x, double y, String text, Font font, Anchor anchor) {
        turnedText(x, y, text, font, anchor, 0);
    }

    void turnedText(double x, double y, String text, Font font, Anchor anchor, int degrees) {
        add(
                "<text transform='translate(%.1f %.1f)%s' font-size='%d' fill='%s' text-anchor='%s'%s>%s</text>",
                x,
                y,
                degrees == 0 ? "" : " rotate(" + degrees + ")",
                font.size(),
                font.colour(),
                anchor.name().toLowerCase(Locale.ROOT),
                font.bold() ? " font-weight='600'" : "",
                Text.markup(text));
    }

    String finish() {
        return markup + "</svg>\n";
    }

    private void add(String template, Object... values) {
        markup.append(String.format(Locale.ROOT, template, values)).append('\n');
    }
}
