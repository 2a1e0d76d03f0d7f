<!-- @component What the next study is to play. -->
<script lang="ts">
  import type { Home, LabHome, StudyOrder } from "../messages";
  import Icon from "../ui/Icon.svelte";
  import Segments from "../ui/Segments.svelte";
  import Variant from "./Variant.svelte";

  interface Props {
    home: Home;
    bench: LabHome;
    order: StudyOrder;
    running: boolean;
    onrun: () => void;
    onstop: () => void;
  }
  let { home, bench, order = $bindable(), running, onrun, onstop }: Props = $props();
  const GAMES: Record<string, string> = { 50: "50", 500: "500", 2000: "2,000", 10000: "10,000" };
  const several = $derived(order.variants.length > 1);
  const slow = $derived(order.variants.some((variant) => variant.bot === "lookahead"));
  /** The widest that a 95% interval can be. */
  const margin = $derived(Math.round(98 / Math.sqrt(order.games)));

  function compare() {
    const last = order.variants.at(-1);
    if (last) order.variants.push($state.snapshot(last));
  }
</script>

<section class="panel plan" aria-label="The study">
  {#each order.variants as variant, index (variant)}
    <Variant
      {home}
      {bench}
      bind:variant={() => variant, (other) => (order.variants[index] = other)}
      index={several ? index : null}
      onremove={() => order.variants.splice(index, 1)}
    />
  {/each}
  {#if order.variants.length < bench.most_variants}
    <button class="another" onclick={compare}><Icon name="plus" />Compare with another</button>
  {/if}
  <div class="amount">
    <b aria-hidden="true">Games</b>
    <Segments label="Games" options={GAMES} value={String(order.games)} onchange={(games) => (order.games = +games)} />
    <label for="seed"><b>Seed</b></label>
    <input id="seed" required maxlength="64" autocomplete="off" bind:value={order.seed} />
  </div>
  <p class="soft small">
    Good to ± {margin} point{margin === 1 ? "" : "s"}.
    {several ? "Each variant gets the same shuffles." : "One seed gives one result."}
    {#if slow}The look-ahead bot takes a second or more a game.{/if}
  </p>
  <button class={["button run", { gold: !running }]} onclick={running ? onstop : onrun}>
    <Icon name={running ? "pause" : "play"} />{running ? "Stop" : "Run"}
  </button>
</section>

<style>
  .plan {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-3);
  }
  .another {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: var(--touch);
    border: 2px dashed #5a649c;
    border-radius: 0.7rem;
    font-weight: 700;
  }
  .another:hover {
    border-color: var(--gold);
  }
  .another :global(svg) {
    color: var(--gold);
  }
  .amount {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2) var(--space-3);
  }
  #seed {
    min-height: 2.2rem;
    padding-block: 0;
  }
  .run {
    position: sticky;
    bottom: var(--space-2);
    min-height: 3.3rem;
    font: 700 var(--text-xl) var(--font-display);
  }
  .run :global(svg) {
    font-size: 1.1rem;
  }
</style>
