<!-- @component The end of a puzzle, and its link. -->
<script lang="ts">
  import { useSitting } from "../table/context.svelte";
  import Verdict from "../table/Verdict.svelte";
  import Sharing from "./Sharing.svelte";

  let { link, onward, onretry }: { link: string; onward: { label: string; href: string }; onretry: () => void } =
    $props();
  const { game } = useSitting();
  const won = $derived(game.result?.won ?? false);
</script>

<Verdict
  title="The puzzle"
  word={won ? "Solved" : "Not that way"}
  reason="{game.result?.reason} {won ? '' : 'The cards will come in the same order.'}"
  emblem={won ? "laurels-trophy" : "think"}
  grim={!won}
>
  <Sharing {link} />
  {#snippet ways()}
    <button class={["button", { gold: !won }]} data-first={!won || null} onclick={onretry}>Try again</button>
    <a class={["button", { gold: won }]} data-first={won || null} href={onward.href}>{onward.label}</a>
  {/snippet}
</Verdict>
