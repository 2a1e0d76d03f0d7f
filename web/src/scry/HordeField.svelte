<!-- @component The Horde's side, drawn low to leave room for a team. -->
<script lang="ts">
  import type { HordeView } from "../messages";
  import HordeZones from "../solitaire/HordeZones.svelte";
  import Omen from "../solitaire/Omen.svelte";
  import Shields from "../solitaire/Shields.svelte";
  import { useSitting } from "../table/context.svelte";
  import Pile from "../table/Pile.svelte";
  import Aim from "./Aim.svelte";
  import { useCompany } from "./company.svelte";
  import "./field.css";

  let { horde }: { horde: HordeView } = $props();
  const { game } = useSitting();
  const company = useCompany();
  const seat = $derived(horde.seat);
</script>

<section class={["horde seat-panel", { acting: company.acting === seat }]} aria-label="The Horde’s field">
  <div class="parts">
    <div class="shield-row" data-seat={seat}><Shields shields={horde.shields} /><Aim {seat} /></div>
    <div class="piles">
      <h2>The Horde</h2>
      <Pile {seat} name="deck" chip />
      <Pile {seat} name="grave" chip />
      {#if game.scene?.view.seats[seat]?.banished.length}<Pile {seat} name="banished" chip />{/if}
    </div>
    <div class="omens"><Omen {horde} kind="swarm" brief /><Omen {horde} kind="storm" brief /></div>
    <div class="zones theirs" role="group" aria-label="The Horde’s monsters"><HordeZones {horde} /></div>
  </div>
</section>

<style>
  .horde {
    --seat: #d9647a;
  }
  .parts {
    display: grid;
    grid-template:
      "piles shields omens" minmax(0, 0.7fr)
      "piles monsters omens" minmax(0, 1fr) / 9rem minmax(0, 1fr) 9rem;
    gap: 0.5rem 1.5rem;
    height: 100%;
    padding: 0.5rem 0.7rem;
  }
  .shield-row {
    position: relative;
    grid-area: shields;
    min-width: 0;
    border-radius: 0.5rem;
  }
  .theirs {
    grid-area: monsters;
  }
  .piles {
    display: flex;
    flex-wrap: wrap;
    grid-area: piles;
    place-content: center;
    gap: var(--space-1);
  }
  h2 {
    width: 100%;
    color: #ffc2b8;
    font: 700 1.1rem var(--font-display);
    text-align: center;
  }
  .omens {
    display: grid;
    grid-area: omens;
    grid-auto-rows: minmax(0, 2.7rem);
    align-content: center;
    gap: var(--space-1);
  }
  @container field (max-height: 11rem) and (min-width: 46rem) {
    .parts {
      grid-template:
        "piles monsters omens" 2.6rem
        "shields monsters omens" minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 5fr) 9rem;
      gap: 0 0.8rem;
    }
    h2 {
      width: auto;
      margin-right: var(--space-2);
    }
  }
  @media (max-width: 899px) {
    .parts {
      grid-template:
        "omens omens piles" 1.9rem
        "shields shields shields" minmax(0, 0.62fr)
        "monsters monsters monsters" minmax(0, 1fr) / 1fr 1fr auto;
      gap: 3px;
      padding: 3px 0.3rem 0.3rem;
    }
    h2 {
      display: none;
    }
    .piles {
      flex-wrap: nowrap;
      gap: 2px;
    }
    .omens {
      grid-template: minmax(0, 1fr) / auto auto;
    }
  }
</style>
