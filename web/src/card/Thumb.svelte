<!-- @component A card's picture alone, for lists. Its size is `--thumb`. -->
<script lang="ts">
  import type { CardInfo } from "../messages";
  import { emblemUrl, type Fixture } from "./emblems";
  import { tintOf } from "./facts";
  import Picture from "./Picture.svelte";

  let { card, otherwise = "crossed-swords" }: { card?: CardInfo | null; otherwise?: Fixture } = $props();
</script>

<span
  class={["thumb card-art", { plain: !card, written: card && card.origin !== "printed" }]}
  data-attribute={card && tintOf(card)}
>
  {#if card}<Picture {card} />{:else}<span class="card-emblem" style:--emblem={emblemUrl(otherwise)}></span>{/if}
</span>

<style>
  .thumb {
    container-type: size;
    display: block;
    flex: none;
    width: var(--thumb, 1.85rem);
    height: var(--thumb, 1.85rem);
    border-radius: 0.4rem;
    box-shadow: 0 0 0 1px #fff3;
  }
  .thumb :global(.card-emblem) {
    inset: 9%;
  }
  .written::after {
    content: "";
    position: absolute;
    inset: 0;
    background: linear-gradient(135deg, var(--gold) 22%, #0000 23%);
  }
  .plain {
    --shine: var(--gold);
    --sky: #2f3f8f;
    --depth: #0d1030;
  }
</style>
