<!-- @component Takes the question's place while it is others who play. -->
<script lang="ts">
  import Chain from "../table/Chain.svelte";
  import { useSitting } from "../table/context.svelte";
  import Responding from "../table/Responding.svelte";
  import Icon from "../ui/Icon.svelte";
  import { narrow } from "../ui/layout";
  import Bluff from "./Bluff.svelte";
  import Clock from "./Clock.svelte";
  import { useCompany } from "./company.svelte";
  import Manners from "./Manners.svelte";

  const { game } = useSitting();
  const company = useCompany();

  /** Most windows are over too soon to be worth a word. One that lasts may be a response, a choice, or nothing. */
  const WINDOW_MS = { brief: 300, long: 2500 };
  let lasted = $state(0);
  const isWindow = $derived(!game.playing && game.latest?.waiting?.seat === null);
  $effect(() => {
    void game.latest?.scene;
    lasted = 0;
    if (!isWindow) return;
    const timers = Object.values(WINDOW_MS).map((time) => setTimeout(() => (lasted = time), time));
    return () => timers.forEach(clearTimeout);
  });

  const words = $derived.by(() => {
    if (game.latest?.bluff === "holding") return "You are bluffing";
    if (lasted === WINDOW_MS.long) return "Someone may be thinking…";
    if (!game.playing && (lasted || !isWindow)) return game.latest?.waiting?.words ?? "";
    if (company.acting === null) return "Everyone shares this phase";
    return company.acting === game.viewer ? "Your move plays out" : `${game.name(company.acting)} is playing`;
  });
  const out = $derived(game.viewer !== null && company.isOut(game.viewer));
</script>

<section class="panel waiting">
  <header>
    <h2 aria-live="polite">{words}</h2>
    {#if !game.playing}<Clock />{/if}
    <Bluff />
    {#if narrow.current && game.latest?.bluff !== "holding"}<Manners />{/if}
    {#if game.playing}
      <button class="button slim" aria-label={narrow.current ? "Skip" : undefined} onclick={() => game.skip()}>
        <Icon name="skip" />{#if !narrow.current}Skip <kbd aria-hidden="true">S</kbd>{/if}
      </button>
    {/if}
  </header>
  {#if !narrow.current}
    {#if out}
      <p>You are out, but you win if your team does.</p>
    {:else if game.seated}
      <footer><Manners /><Responding /></footer>
    {/if}
  {:else if game.scene?.view.chain.length}
    <Chain brief />
  {:else}
    <p role="status">
      {#each (game.speech ?? game.log.at(-1))?.spans ?? [] as span, index (index)}
        {#if span.card || span.shout}<b>{span.text}</b>{:else}{span.text}{/if}
      {/each}
    </p>
  {/if}
</section>

<style>
  .waiting {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: var(--space-1);
    padding: 0.6rem var(--space-3) 0.75rem;
    overflow: hidden;
  }
  header,
  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    min-height: 2.1rem;
  }
  h2 {
    flex: 1;
    color: var(--text-soft);
    font-size: 1.1rem;
    line-height: 1.1;
  }
  @media (max-width: 899px) {
    .waiting {
      justify-content: start;
      padding: 0.4rem 0.6rem;
    }
    h2 {
      font-size: var(--text-m);
    }
    p {
      line-height: 1.2;
    }
  }
</style>
