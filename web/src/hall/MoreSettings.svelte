<script lang="ts">
  import Rate from "../lab/Rate.svelte";
  import { ratings } from "../lab/ratings.svelte";
  import type { Home, Setting } from "../messages";
  import { remembered } from "../remembered.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import { useLobby } from "./lobby.svelte";

  let { home, onclose }: { home: Home; onclose: () => void } = $props();
  const lobby = useLobby();
  const waived = $derived(String(lobby.newGame?.settings.waived_costs ?? "").replaceAll("|", "; "));

  function chosen({ key, choices, default: usual }: Setting): number {
    const value = { [key]: usual, ...lobby.newGame?.settings }[key];
    return choices.findIndex((choice) => choice.value === value);
  }
</script>

<Dialog title="More settings" width="50rem" {onclose}>
  <div class="stack">
    <h3 class="heading">The Horde</h3>
    <div class="grid hordes" role="radiogroup" aria-label="The Horde">
      {#each ratings.easiestFirst(home.hordes) as horde (horde.id)}
        <label class="tile worded">
          <input
            class="unseen"
            type="radio"
            name="horde"
            checked={horde.id === lobby.horde?.id}
            onchange={() => (remembered.horde = horde.id)}
          />
          <b>{horde.name}</b>
          <span class="soft small">{horde.size} cards. {horde.blurb}</span>
          <Rate deck={lobby.deck?.id} horde={horde.id} settings={horde.settings} />
          <span class="medal"><Icon name="check" /></span>
        </label>
      {/each}
      <a class="tile bring" href="#/builder/horde/new"><Icon name="plus" /><b>Make your own</b></a>
    </div>
    <h3 class="heading">The rules</h3>
    <div class="grid">
      {#each home.settings.filter(({ key }) => key !== "waived_costs") as setting (setting.key)}
        <div class="setting">
          <label for="setting-{setting.key}"><b>{setting.label}</b></label>
          <select
            id="setting-{setting.key}"
            value={chosen(setting)}
            onchange={(event) =>
              (remembered.settings[setting.key] = setting.choices[event.currentTarget.selectedIndex]?.value ?? null)}
          >
            {#each setting.choices as choice, index (index)}<option value={index}>{choice.label}</option>{/each}
            {#if chosen(setting) < 0}<option value={-1} disabled>{lobby.newGame?.settings[setting.key]}</option>{/if}
          </select>
          <p class="soft small">{setting.choices[chosen(setting)]?.meaning}</p>
        </div>
      {/each}
      <div class="setting">
        <b>Waived costs</b>
        <p class="soft small">
          {waived ? `It ignores the costs of ${waived}.` : "It pays only costs with no downside."}
          <a href="#/builder/horde/{lobby.horde?.id}">Pick the cards in the builder.</a>
        </p>
      </div>
    </div>
  </div>
  {#snippet footer()}
    {#if lobby.changed && lobby.difficulty}
      {const { id, name } = $derived(lobby.difficulty)}
      <button class="button" onclick={() => lobby.chooseDifficulty(id)}>Back to {name}</button>
    {/if}
    <button class="button gold" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-3) var(--space-4);
  }
  .hordes {
    grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
  }
  .tile.bring {
    min-height: 0;
    color: inherit;
    text-decoration: none;
  }
  .setting {
    display: grid;
    align-content: start;
    gap: var(--space-1);
  }
  select {
    width: 100%;
  }
</style>
