/** Whether the element is as narrow as a phone, where fewer calls are shown. The styles turn at the same width. */
export const isNarrow = (root: ShadowRoot): boolean => root.host.clientWidth <= 560;
