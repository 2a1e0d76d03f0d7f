<!-- @component The Horde's Shields and monsters, and the player's monsters. Their Spells and Traps stay on paper. -->
<script lang="ts">
  import type { HordeView, View } from "../messages";
  import Omen from "../solitaire/Omen.svelte";
  import Shields from "../solitaire/Shields.svelte";
  import { MAIN_ZONES } from "../table/places";
  import Zone from "../table/Zone.svelte";
  import Icon from "../ui/Icon.svelte";
  import { HORDE, usePaper, YOU } from "./context.svelte";

  let { view, horde, canSay }: { view: View; horde: HordeView; canSay: boolean } = $props();
  const paper = usePaper();

  const taken = $derived(view.seats[YOU]?.monsters.flatMap(({ zone }) => zone ?? []) ?? []);
  // A sixth monster stands in an Extra Monster Zone, which takes room only while it is in use.
  const yours = $derived([...MAIN_ZONES, ...taken.filter((zone) => !MAIN_ZONES.includes(zone))]);
</script>

<section class="fields" aria-label="The board">
  <div class="cell" style:grid-area="swarm"><Omen {horde} kind="swarm" /></div>
  <div class="cell" style:grid-area="storm"><Omen {horde} kind="storm" /></div>
  <div style:grid-area="shields"><Shields shields={horde.shields} /></div>
  <div class="zones" style:grid-area="theirs" role="group" aria-label="The Horde’s monsters">
    {#each MAIN_ZONES as zone (zone)}<div class="cell"><Zone seat={HORDE} row="monsters" {zone} /></div>{/each}
  </div>
  <p class={["turn", { theirs: view.acting === HORDE }]}>
    <span><b>{view.acting === YOU ? "Your turn" : "The Horde’s turn"}</b> Turn {view.turn}</span>
  </p>
  <div class="zones" style:grid-area="yours" role="group" aria-label="Your monsters">
    {#each yours as zone (zone)}
      <div class="cell">
        {#if taken.includes(zone) || !canSay}
          <Zone seat={YOU} row="monsters" {zone} />
        {:else}
          <button
            class="vacant"
            aria-label="Add a monster in zone {zone + 1}"
            onclick={() => (paper.open = { name: "add", zone, forHorde: false })}
          >
            <Icon name="plus" />Add
          </button>
        {/if}
      </div>
    {/each}
  </div>
</section>

<style>
  .fields {
    position: relative;
    display: grid;
    grid-area: fields;
    grid-template:
      "swarm storm" 2.6rem
      "shields shields" minmax(0, 0.72fr)
      "theirs theirs" minmax(0, 1fr)
      "turn turn" 1.7rem
      "yours yours" minmax(0, 1fr) / 1fr 1fr;
    gap: 0.6rem 0.4rem;
    padding: 0.2rem 0.4rem 0.9rem;
    border-bottom: 2px solid #a87c30;
    border-radius: 0 0 1.2rem 1.2rem;
  }
  .fields::before {
    content: "";
    position: absolute;
    inset: 0;
    z-index: -1;
    border-radius: inherit;
    will-change: transform;
    background:
      url("../styles/circle.svg") center 70% / auto 130% no-repeat,
      url("../styles/mist.svg"),
      radial-gradient(70% 45% at 50% 15%, #6e1c30, #0000),
      radial-gradient(70% 35% at 50% 95%, #1a448c, #0000),
      linear-gradient(#4a1526, #191430 62%, #0f1f48);
  }
  .zones {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.3rem;
  }
  .cell {
    container-type: size;
    display: grid;
    place-items: center;
  }
  .turn {
    display: grid;
    grid-area: turn;
    place-content: center;
    background: linear-gradient(90deg, #0000, #f4c964 15% 85%, #0000) center / 100% 1px no-repeat;
  }
  .turn span {
    padding: 0.2rem var(--space-4);
    border: 1px solid #a87c30;
    border-radius: 1rem;
    background: var(--night);
    color: var(--text-soft);
    font-size: var(--text-s);
  }
  .turn b {
    margin-right: var(--space-2);
    color: var(--gold);
    font: 700 var(--text-m) var(--font-display);
  }
  .theirs b {
    color: var(--horde);
  }
  .vacant {
    --high: min(100cqh, 132cqw);
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-1);
    width: min(100cqw, var(--high) * 0.76);
    height: var(--high);
    border: 1px dashed #8d97d099;
    border-radius: 0.4rem;
    background: #04061455;
    color: var(--text-soft);
    font-weight: 600;
  }
  .vacant:hover {
    border-color: var(--playable);
    color: var(--playable);
  }
  @media (min-width: 900px) {
    .fields {
      grid-template:
        "swarm shields storm" minmax(0, 0.75fr)
        "theirs theirs theirs" minmax(0, 1fr)
        "turn turn turn" 1.8rem
        "yours yours yours" minmax(0, 1fr) / 7rem 1fr 7rem;
      padding: var(--space-3) var(--space-4) var(--space-5);
      border: 2px solid #a87c30;
      border-radius: 1.6rem;
    }
  }
</style>
