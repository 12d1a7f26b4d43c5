/** The event on `process` by which the program tells its loader that the first frame is out. */
export const firstFrameEvent = "coinop:first-frame";
