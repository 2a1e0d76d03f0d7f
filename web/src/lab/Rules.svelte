<!-- @component A variant's settings. They lie over the Horde's own. -->
<script lang="ts">
  import type { Home, Setting, SettingValue } from "../messages";
  import Dialog from "../ui/Dialog.svelte";

  type Settings = Record<string, SettingValue>;
  interface Props {
    home: Home;
    own: Settings;
    settings: Settings;
    onclose: () => void;
  }
  let { home, own, settings = $bindable(), onclose }: Props = $props();
  const valueOf = ({ key, default: usual }: Setting) => ({ [key]: usual, ...own, ...settings })[key] ?? null;
</script>

<Dialog title="Settings" width="50rem" {onclose}>
  <div class="grid">
    {#each home.settings.filter(({ choices }) => choices.length > 1) as setting (setting.key)}
      {const chosen = $derived(setting.choices.find((choice) => choice.value === valueOf(setting)))}
      <div>
        <label for="rule-{setting.key}"><b>{setting.label}</b></label>
        <select id="rule-{setting.key}" bind:value={() => valueOf(setting), (value) => (settings[setting.key] = value)}>
          {#each setting.choices as { value, label } (value)}<option {value}>{label}</option>{/each}
          {#if !chosen}<option value={valueOf(setting)}>{valueOf(setting)}</option>{/if}
        </select>
        <p class="soft small">{chosen?.meaning}</p>
      </div>
    {/each}
  </div>
  {#snippet footer()}
    <button class="button" onclick={() => (settings = {})}>The Horde’s own</button>
    <button class="button gold" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-3) var(--space-4);
  }
  select {
    width: 100%;
    margin-block: var(--space-1);
  }
</style>
