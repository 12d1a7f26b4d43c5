/**
 * JFLAP reads a label of several characters one after another. This note, which JFLAP shows and
 * keeps, tells coinop that they are the names of events instead.
 */
export const wholeLabelsNote = "Each label is one event.";

/** Stands for `[` in the name of an event, since JFLAP takes any label with one for a range. */
export const wideBracket = "［";
