/**
 * JFLAP reads a label of several characters one after another. This note, which JFLAP shows and
 * keeps, tells coinop that they are the names of events instead.
 */
export const wholeLabelsNote = "Each label is one event.";

/** The name of the event that reads a space, since no name may be blank. */
export const spaceEvent = "␣";
