<!-- @component A box to type in, over the buttons that fit. Enter presses the first. -->
<script lang="ts" module>
  export const fold = (text: string) =>
    text
      .normalize("NFD")
      .replace(/[\p{M}'’]/gu, "")
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()
      .toLowerCase();
</script>

<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    typed: string;
    label: string;
    placeholder: string;
    status: string;
    /** The buttons have a word or two each. */
    short?: boolean;
    onenter: () => void;
    children: Snippet;
  }
  let { typed = $bindable(), label, placeholder, status, short = false, onenter, children }: Props = $props();
  let list: HTMLElement;

  function keydown(event: KeyboardEvent) {
    if (event.key === "Enter" && fold(typed)) onenter();
    else if (event.key === "ArrowDown" || event.key === "ArrowUp") list.querySelector("button")?.focus();
    else if (event.key === "Escape" && typed) typed = "";
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<div class="finder">
  <input
    type="search"
    {placeholder}
    aria-label={label}
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="go"
    bind:value={typed}
    onkeydown={keydown}
    {@attach (input) => void (matchMedia("(hover: hover)").matches && input.focus())}
  />
  <div class={["found", { short }]} bind:this={list}>
    {@render children()}
    <p class="soft small" role="status">{status}</p>
  </div>
</div>

<style>
  .finder {
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
    min-height: 0;
  }
  /* One height, so that the box stays put while it is typed in. */
  .found {
    display: grid;
    grid-auto-rows: max-content;
    gap: 0.4rem;
    height: min(16rem, 34dvh);
    margin: 0 -6px;
    padding: 6px;
    overflow-y: auto;
  }
  .short {
    grid-template-columns: repeat(auto-fill, minmax(6.6rem, 1fr));
  }
  .found :global(.button) {
    font-size: 0.9rem;
  }
  p {
    grid-column: 1 / -1;
  }
  /* A phone's keyboard hides whatever lies below the box. */
  @media (hover: none) {
    .finder {
      flex-direction: column-reverse;
    }
  }
</style>
