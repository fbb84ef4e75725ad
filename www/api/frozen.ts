/** Read-only all the way down, so that a view cannot change the game by writing to what it was shown. */
export type Frozen<Value> = { readonly [Key in keyof Value]: Frozen<Value[Key]> };
