import { MediaQuery } from "svelte/reactivity";

/** Phones and upright tablets: the same width at which the stylesheets rearrange the table. */
export const narrow = new MediaQuery("max-width: 899px");
