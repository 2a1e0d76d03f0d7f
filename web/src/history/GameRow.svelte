<script lang="ts">
  import Thumb from "../card/Thumb.svelte";
  import type { HistoryEntry } from "../messages";
  import Emblem from "../ui/Emblem.svelte";
  import Icon from "../ui/Icon.svelte";
  import { figures, title, verdict, when } from "./words";

  let { entry, ondelete }: { entry: HistoryEntry; ondelete: () => void } = $props();
  const { id, game, imported } = $derived(entry);
  const word = $derived(verdict(game));
</script>

<li class={{ won: word === "Victory", lost: word === "Defeat" }}>
  <Thumb card={game.cover} otherwise={game.kind === "scry" ? "crystal-ball" : "warlord-helmet"} />
  <div class="about">
    <p class="verdict">
      <b>{word}</b>
      <span class="soft small">{when(game.finished_at)}</span>
      {#if imported}<span class="pill">From a file</span>{/if}
    </p>
    <h3>{title(game)}</h3>
    <p class="soft small">{figures(game).join(" · ")}</p>
  </div>
  <div class="ways">
    {#if entry.has_challenge}
      <a class="button quiet" href="#/history/share/{id}"><Emblem name="crossed-swords" />Challenge</a>
    {/if}
    <a class="button" href="#/replay/{id}"><Icon name="play" />Watch</a>
    <a class="button quiet" href="/api/history/{id}/file" download>Export</a>
    <button class="button square quiet" aria-label="Delete" title="Delete" onclick={ondelete}>
      <Icon name="close" />
    </button>
  </div>
</li>

<style>
  li {
    --thumb: 3.9rem;
    --tone: #c7a2ff;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2) var(--space-3);
    padding: 0.55rem var(--space-3);
    border: 1px solid var(--line);
    border-left: 4px solid var(--tone);
    border-radius: 0.7rem;
    background: linear-gradient(90deg, color-mix(in srgb, var(--tone) 13%, transparent), #0000 45%) #0e1126;
  }
  .won {
    --tone: var(--gold);
  }
  .lost {
    --tone: var(--horde);
  }
  .verdict {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-2);
  }
  .verdict b {
    color: var(--tone);
    font: 700 0.95rem / 1.2 var(--font-display);
  }
  h3 {
    font-size: 1.05rem;
    overflow-wrap: anywhere;
  }
  .ways {
    display: flex;
    gap: var(--space-2);
  }
  .ways a {
    padding-inline: var(--space-3);
    font-size: var(--text-m);
  }
  @container (max-width: 42rem) {
    li {
      grid-template-columns: auto minmax(0, 1fr);
      padding-inline: var(--space-2);
    }
    .ways {
      grid-column: 1 / -1;
      gap: var(--space-1);
    }
    .ways a {
      flex: 1 1 auto;
      gap: 0.35rem;
      padding-inline: var(--space-1);
    }
    .ways a:not(.quiet) {
      order: -1;
    }
  }
</style>
