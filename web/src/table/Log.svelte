<script lang="ts">
  import Thumb from "../card/Thumb.svelte";
  import { useSitting } from "./context.svelte";

  const sitting = useSitting();
  const { game } = sitting;

  function followTheEnd(list: HTMLElement) {
    void game.log;
    // An observer also calls back once at the start, after the new lines are laid out.
    const watcher = new ResizeObserver(() => (list.scrollTop = list.scrollHeight));
    watcher.observe(list);
    return () => watcher.disconnect();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div class="log" role="log" aria-label="The story so far" tabindex="0" {@attach followTheEnd}>
  {#each game.log as line, index (index)}
    {#if line.turn !== game.log[index - 1]?.turn}
      <h3 class={{ others: line.acting !== game.viewer }}>
        {line.turn
          ? `Turn ${line.turn} · ${line.acting === game.viewer ? "You" : game.scene?.view.seats[line.acting]?.name}`
          : "Setting up"}
      </h3>
    {/if}
    <div class="line">
      <Thumb
        card={game.card(line.card)}
        otherwise={line.acting === game.viewer ? "crossed-swords" : "warlord-helmet"}
      />
      <p>
        {#each line.spans as span, index (index)}
          {#if span.card}<a
              href="#/"
              tabindex="-1"
              onclick={(event) => (event.preventDefault(), sitting.study(span.card))}
            >
              {span.text}
            </a>{:else if span.shout}<b>{span.text}</b>{:else}{span.text}{/if}
        {/each}
      </p>
    </div>
  {:else}
    <p>Nothing has happened yet. You go first.</p>
  {/each}
</div>

<style>
  .log {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    scrollbar-width: thin;
    mask: linear-gradient(#0000, #000 0.7rem);
  }
  h3 {
    margin: 0.6rem 0 0.2rem;
    color: var(--seat-1);
    font-size: 0.75rem;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  h3.others,
  b {
    color: var(--horde);
  }
  .line {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 0.25rem;
    border-radius: 0.5rem;
  }
  .log:focus-visible {
    outline-offset: -3px;
  }
  .log > p {
    margin-top: 0.6rem;
  }
  .line:last-child {
    background: #ffffff14;
  }
  p {
    color: #cdd2e8;
    font-size: var(--text-s);
    line-height: 1.2;
  }
  a {
    color: var(--text);
    font-weight: 700;
    text-decoration: none;
  }
  a:hover {
    text-decoration: underline;
  }
</style>
