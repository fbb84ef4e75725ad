/** In a wide room the pane is beside the board. A tall one has space under the board too. */
export function roomShape({ host }: ShadowRoot): { isWide: boolean; isTall: boolean } {
  const { clientWidth: width, clientHeight: height } = host;
  return { isWide: width >= 820 || (width > 560 && height < 430), isTall: height >= 500 };
}
