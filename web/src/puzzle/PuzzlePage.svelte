<!-- @component #/puzzle/VERSION/CODE. The address is the whole puzzle, so it is dealt afresh on each visit. -->
<script lang="ts">
  import { dealLink } from "./asking";
  import Puzzle from "./Puzzle.svelte";

  let { args }: { args: string[] } = $props();
</script>

<Puzzle deal={() => dealLink(args.join("/"))} onward={{ label: "A new game", href: "#/" }} />
