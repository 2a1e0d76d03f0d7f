<!-- @component One deck or team, against one Horde. -->
<script lang="ts">
  import { tintOf } from "../card/facts";
  import Picture from "../card/Picture.svelte";
  import type { CardInfo, Home, LabHome, StudyVariant } from "../messages";
  import Icon from "../ui/Icon.svelte";
  import { alike, ratings } from "./ratings.svelte";
  import Rules from "./Rules.svelte";
  import { changed, described } from "./settings";
  import { botName, colourOf, LETTERS } from "./words";

  interface Props {
    home: Home;
    bench: LabHome;
    variant: StudyVariant;
    /** Null when it is the only one. */
    index: number | null;
    onremove: () => void;
  }
  let { home, bench, variant = $bindable(), index, onremove }: Props = $props();
  let ruling = $state(false);
  const horde = $derived(home.hordes.find(({ id }) => id === variant.horde));
  const settings = $derived(changed(home, { ...horde?.settings, ...variant.settings }));
  const level = $derived(
    home.difficulties.find((it) => it.horde === variant.horde && alike(changed(home, it.settings), settings)),
  );
  const cover = $derived(home.decks.find(({ id }) => id === variant.decks[0])?.cover);
  const name = $derived(index === null ? "The matchup" : `Variant ${LETTERS[index]}`);

  function face(value: string) {
    const chosen = home.difficulties.find(({ id }) => `level/${id}` === value);
    variant.horde = chosen?.horde ?? value;
    variant.settings = { ...chosen?.settings };
  }
</script>

{#snippet portrait(card: CardInfo | null | undefined)}
  <span class="card-art" data-attribute={card ? tintOf(card) : "spell"}>
    {#if card}<Picture {card} />{/if}
  </span>
{/snippet}

<div class={["variant", { only: index === null }]} role="group" aria-label={name}>
  <div class="banner">
    {@render portrait(cover)}
    {@render portrait(horde?.faces[1] ?? horde?.faces[0])}
    <b class="versus" aria-hidden="true">vs</b>
    {#if index !== null}
      <span class="letter" style:--colour={colourOf(index)}>{LETTERS[index]}</span>
      <button class="button slim" aria-label="Remove {name}" onclick={onremove}><Icon name="close" /></button>
    {/if}
  </div>
  <div class="sides">
    <div class="team">
      {#each variant.decks, seat (seat)}
        <div>
          <select aria-label={seat ? `Team-mate ${seat}` : "Deck"} bind:value={variant.decks[seat]}>
            {#each home.decks as deck (deck.id)}<option value={deck.id} disabled={!deck.playable}>
                {deck.name}
              </option>{/each}
          </select>
          {#if seat}
            <button
              class="button slim quiet"
              aria-label="Remove team-mate {seat}"
              onclick={() => variant.decks.splice(seat, 1)}
            >
              <Icon name="minus" />
            </button>
          {/if}
        </div>
      {/each}
    </div>
    <select aria-label="Horde" bind:value={() => (level ? `level/${level.id}` : variant.horde), face}>
      <optgroup label="Levels">
        {#each home.difficulties as { id, name } (id)}<option value="level/{id}">{name}</option>{/each}
      </optgroup>
      <optgroup label="Hordes">
        {#each ratings.easiestFirst(home.hordes) as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </optgroup>
    </select>
  </div>
  <div class="more">
    <button
      class="button slim quiet"
      disabled={variant.decks.length >= bench.most_players}
      onclick={() => variant.decks.push(home.decks[variant.decks.length % home.decks.length]?.id ?? "")}
    >
      <Icon name="plus" />Team-mate
    </button>
    <select aria-label="Played by" bind:value={variant.bot}>
      {#each bench.bots as bot (bot)}<option value={bot}>{botName(bot)}</option>{/each}
    </select>
    <button class="button slim quiet" onclick={() => (ruling = true)}>Settings</button>
  </div>
  {#if Object.keys(settings).length}
    <p class="soft small">
      {Object.entries(settings)
        .map(([key, value]) => described(home, key, value))
        .join(" · ")}
    </p>
  {/if}
</div>

{#if ruling}
  <Rules {home} own={horde?.settings ?? {}} bind:settings={variant.settings} onclose={() => (ruling = false)} />
{/if}

<style>
  .variant {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    padding-bottom: var(--space-2);
    border: 1px solid var(--line);
    border-radius: 0.7rem;
    background: #0e1126;
  }
  .variant > :not(.banner) {
    margin-inline: var(--space-2);
  }
  .banner {
    position: relative;
    display: grid;
    grid-template-columns: 1fr 1fr;
    height: 3.2rem;
    overflow: hidden;
    border-radius: 0.65rem 0.65rem 0 0;
  }
  .only .banner {
    height: 8.5rem;
  }
  .banner :global(.card-art) {
    container-type: size;
    border-radius: 0;
    box-shadow: none;
  }
  .banner :global(.card-art + .card-art) {
    --sky: #c8402f;
    --depth: #2a0c1c;
    --shine: #ffd9c9;
  }
  .versus {
    position: absolute;
    top: 50%;
    left: 50%;
    display: grid;
    place-content: center;
    width: 2.4em;
    height: 2.4em;
    border: 2px solid var(--gold);
    border-radius: 50%;
    background: var(--night);
    color: var(--gold);
    font-family: var(--font-display);
    translate: -50% -50%;
  }
  .only .versus {
    font-size: var(--text-l);
  }
  .banner .letter {
    position: absolute;
    top: 0.85rem;
    left: var(--space-2);
    box-shadow: 0 0 0 2px var(--ink);
  }
  .banner button {
    position: absolute;
    top: 0.6rem;
    right: 0.35rem;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: var(--space-2);
  }
  .team {
    display: grid;
    gap: var(--space-1);
  }
  .team div,
  .more {
    display: flex;
    gap: var(--space-1);
  }
  select {
    min-height: 2.3rem;
    padding: 0 0.35rem;
    font-weight: 700;
    text-overflow: ellipsis;
  }
  .team select,
  .more select {
    flex: 1;
    width: 0;
  }
  .more select {
    min-height: 2rem;
    font-size: var(--text-s);
  }
  @media (pointer: coarse) {
    select,
    .more select {
      min-height: 2.6rem;
    }
  }
</style>
