/** `styles/theme.css` has this many, and larger disks repeat them. */
export const DISK_COLOURS = 8;

export function diskColour(disk: number): string {
  return `var(--_disk-${((disk - 1) % DISK_COLOURS) + 1})`;
}
