<!-- @component A deck and a rank are already chosen, so one click sets out. -->
<script lang="ts">
  import Thumb from "../card/Thumb.svelte";
  import { http, reasonOf, reply } from "../http";
  import type { CampaignHome } from "../messages";
  import Emblem from "../ui/Emblem.svelte";
  import Icon from "../ui/Icon.svelte";
  import CardsSheet from "./CardsSheet.svelte";
  import Rule from "./Rule.svelte";
  import Medallion from "./Medallion.svelte";
  import "../hall/tiles.css";

  let { home, wanted }: { home: CampaignHome; wanted?: string } = $props();
  let starter = $derived(
    home.starters.find((each) => each.is_open && encodeURIComponent(each.name) === wanted) ?? home.starters[0],
  );
  let rank = $derived(home.open_rank);
  let source = $derived(home.sources[0]?.key ?? "");
  let looking = $state(false);
  let starting = $state(false);
  let problem = $state("");

  async function begin() {
    starting = true;
    try {
      const run = await reply(
        http.POST("/api/campaign/runs", { body: { starter: starter?.name ?? "", rank, source } }),
      );
      location.hash = `#/run/${run.summary.id}`;
    } catch (error) {
      problem = reasonOf(error);
    }
    starting = false;
  }
</script>

<section class="panel">
  <div class="land" data-attribute="wind">
    <div class="words">
      <p class="eyebrow">Nine fights, about an hour</p>
      <h1 class="title">Campaign</h1>
      <p class="pitch">Set out with sixteen poor cards. The Shields that you break are your spoils.</p>
    </div>
    <div class="road" aria-hidden="true">
      <Medallion of="crossed-swords" tint="earth" />
      <Medallion of="campfire" tint="fire" />
      <Medallion of="open-treasure-chest" />
      <Medallion of="crowned-skull" tint="dark" />
    </div>
  </div>
  <div class="choices">
    <h2 class="heading">Your starting deck</h2>
    <div class="decks" role="radiogroup" aria-label="Your starting deck">
      {#each home.starters as each (each.name)}
        <label class={["tile", { shut: !each.is_open }]}>
          <input
            class="unseen"
            type="radio"
            name="starter"
            disabled={!each.is_open}
            checked={each === starter}
            onchange={() => (starter = each)}
          />
          <span class="cover"><Thumb card={each.cover} /></span>
          <b>{each.name}</b>
          <span class="soft small">
            {#if each.is_open}{each.blurb}{:else}<Emblem name="padlock" /> Win rank {each.opens_after}{/if}
          </span>
          <span class="medal"><Icon name="check" /></span>
        </label>
      {/each}
    </div>
    {#if starter}
      <div class="chosen">
        <Rule of={starter.keepsake} text={starter.keepsake.text} name="Its keepsake: {starter.keepsake.name}" />
        <button class="link small" onclick={() => (looking = true)}>See its cards</button>
      </div>
    {/if}
    <h2 class="heading">Rank</h2>
    <div class="start">
      <div>
        <div class="ranks" role="radiogroup" aria-label="Rank">
          {#each home.burdens as burden, index (index)}
            <label class={["tile", { shut: index >= home.open_rank }]} title={burden}>
              <input
                class="unseen"
                type="radio"
                name="rank"
                disabled={index >= home.open_rank}
                checked={index + 1 === rank}
                onchange={() => (rank = index + 1)}
              />
              {index + 1}
            </label>
          {/each}
        </div>
        <p class="soft small">
          {home.burdens[rank - 1]}
          {#if rank > 2}All the lower ranks’ burdens apply too.{/if}
          {#if rank === home.open_rank && rank < home.burdens.length}Win to open rank {rank + 1}.{/if}
        </p>
      </div>
      {#if home.sources.length > 1}
        <label class="soft small source">
          Hordes and spoils from
          <select bind:value={source}>
            {#each home.sources as { key, name } (key)}<option value={key}>{name}</option>{/each}
          </select>
        </label>
      {/if}
      <button class="button gold onward" disabled={starting} onclick={begin}><Icon name="play" />Set out</button>
    </div>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </div>
</section>

{#if looking && starter}<CardsSheet title={starter.name} cards={starter.cards} onclose={() => (looking = false)} />{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
  }
  .land {
    --sun: 75% 70%;
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    padding: var(--space-4) var(--space-5);
    border-radius: var(--radius) var(--radius) 0 0;
  }
  .words {
    display: grid;
    gap: var(--space-2);
  }
  .pitch {
    max-width: 23rem;
    font-size: var(--text-l);
  }
  .road {
    --medallion: 4rem;
    display: flex;
    align-items: center;
    gap: 2rem;
    margin-right: var(--space-4);
    background: radial-gradient(circle, var(--gold) 35%, #0000 42%) center / 0.65rem 0.65rem repeat-x;
    rotate: -9deg;
  }
  .road > :global(*) {
    rotate: 9deg;
  }
  .road > :global(:last-child) {
    --medallion: 8rem;
  }
  .choices {
    display: grid;
    gap: 0.7rem;
    padding: var(--space-3) var(--space-5) 1.25rem;
  }
  .decks {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: var(--space-3);
  }
  .decks .tile {
    padding-bottom: var(--space-2);
    line-height: 1.15;
  }
  .decks .tile > :is(b, .small) {
    padding-inline: var(--space-2);
  }
  .cover {
    --thumb: 100%;
    height: 5.6rem;
    margin-bottom: var(--space-2);
    overflow: hidden;
    border-radius: 0.65rem 0.65rem 0 0;
  }
  .shut {
    border-style: dashed;
    color: var(--text-soft);
    cursor: default;
  }
  .shut .cover {
    filter: grayscale(1) brightness(0.5);
  }
  .chosen {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
  }
  .chosen .link {
    flex: none;
    min-height: var(--touch);
  }
  .start {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3) var(--space-4);
  }
  .start > div {
    display: grid;
    flex: 1 1 20rem;
    gap: var(--space-2);
  }
  .ranks {
    display: flex;
    gap: 0.3rem;
  }
  .ranks .tile {
    flex: 0 1 2.75rem;
    align-items: center;
    justify-content: center;
    height: 2.75rem;
    font: 700 1.2rem var(--font-card);
  }
  .ranks .shut {
    background: none;
    color: #858db3;
  }
  .source {
    display: grid;
    gap: 2px;
  }
  select {
    max-width: 12rem;
    color: var(--text);
  }
  .onward {
    width: 12rem;
  }
  @media (max-width: 799px) {
    .road {
      display: none;
    }
    .land,
    .choices {
      --text-hero: 2.5rem;
      padding-inline: var(--space-3);
    }
    .pitch {
      font-size: var(--text-m);
    }
    .decks {
      grid-template-columns: repeat(3, minmax(0, 1fr));
      gap: var(--space-2);
    }
    .cover {
      height: 4rem;
    }
    .start {
      display: contents;
    }
    .onward {
      position: sticky;
      bottom: var(--space-2);
      z-index: 1;
      width: 100%;
    }
  }
</style>
