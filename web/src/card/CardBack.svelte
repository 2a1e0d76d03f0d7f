<!-- @component A face-down card. With `card`, it is the viewer's own, and says what it is. -->
<script lang="ts">
  import type { CardInfo, PieceView } from "../messages";
  import Icon from "../ui/Icon.svelte";
  import { emblemOf, emblemUrl } from "./emblems";

  let {
    card,
    position = null,
    horde = false,
  }: { card?: CardInfo; position?: PieceView["position"]; horde?: boolean } = $props();
</script>

<span class="card" data-position={position} style:--back={horde ? "#7c1f33" : null}>
  <span class="card-back">
    <span
      class="card-emblem"
      style:--emblem={card ? emblemOf(card) : emblemUrl(horde ? "warlord-helmet" : "crossed-swords")}
    ></span>
    {#if card}
      <span class="card-set">SET</span>
      <span class="card-name"><span>{card.name}</span></span>
    {/if}
  </span>
  {#if position === "defense"}<span class="card-tag"><Icon name="shield" />Defense</span>{/if}
</span>
