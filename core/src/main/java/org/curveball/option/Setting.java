package org.curveball.option;

/** An option with a value, as a message offers it: true for a flag, or a number, text, enum constant or list. */
public record Setting(Option option, Object value) {}
