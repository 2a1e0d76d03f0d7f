<!-- @component Who sits at a field, and how they stand: a post beside the rows, or a bar along them. -->
<script lang="ts">
  import { useSitting } from "../table/context.svelte";
  import LifePoints from "../table/LifePoints.svelte";
  import Pile from "../table/Pile.svelte";
  import { pileSize } from "../table/places";
  import SeatAvatar from "../table/SeatAvatar.svelte";
  import Emblem from "../ui/Emblem.svelte";
  import Icon from "../ui/Icon.svelte";
  import Aim from "./Aim.svelte";
  import { useCompany } from "./company.svelte";
  import PhaseMark from "./PhaseMark.svelte";
  import { seatLook } from "./seats";
  import "./plate.css";

  let { seat, shape }: { seat: number; shape: "post" | "bar" } = $props();
  const { game } = useSitting();
  const company = useCompany();

  const view = $derived(game.scene?.view);
  const cards = $derived(view?.seats[seat]);
  const acting = $derived(company.acting === seat);
  const phase = $derived(company.scry?.phases[seat] ?? (acting ? view?.phase : undefined));
  const ally = $derived(company.ally(seat));
  const presence = $derived(company.presence(seat));
</script>

{#if cards}
  <div class="seat-plate {shape}" data-seat={seat}>
    <div class="face">
      <SeatAvatar {seat} />
      {#if presence}
        <span
          class={["presence", { away: presence.word !== "Bot" }]}
          role="img"
          aria-label={presence.meaning}
          title={presence.meaning}
        >
          <Icon name={presence.bot ? "bot" : "away"} />
        </span>
      {/if}
    </div>
    <h2 title={cards.name}>{game.name(seat)}</h2>
    <div class="standing">
      <LifePoints {seat} lp={cards.lp ?? 0} plain />
      {#if company.scry}<span class={["rank", { leads: company.leads(seat) }]}>{company.ordinal(seat)}</span>{/if}
    </div>
    <div class="stage">
      {#if company.isOut(seat)}<span class="pill">Out</span>{:else if phase}<PhaseMark {phase} {acting} />{/if}
    </div>
    <div class="piles">
      <span class="count" data-pile="{seat} hand">Hand <b>{cards.hand_size}</b></span>
      <Pile {seat} name="deck" chip />
      <Pile {seat} name="grave" chip />
      {#each ["banished", "extra"] as const as name (name)}
        {#if pileSize(cards, name) && (name === "banished" || cards.extra.length)}<Pile {seat} {name} chip />{/if}
      {/each}
    </div>
    <div class="tags">
      {#if acting}<span class="pill now">{company.scry ? "Acting" : "Playing"}</span>{/if}
      {#if presence && presence.word !== "Bot"}<span class="pill absent">{presence.word}</span>{/if}
      {#if ally !== null}
        <span class="pill ally" title="Allied with {game.name(ally)}">
          <Emblem name="shaking-hands" /><span class="unseen">Allied with</span><span class="who">
            {game.name(ally)}
          </span><span class="sign"><Emblem name={seatLook(ally).emblem} /></span>
        </span>
      {/if}
    </div>
    <Aim {seat} />
  </div>
{/if}
