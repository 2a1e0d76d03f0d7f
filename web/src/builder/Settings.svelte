<!-- @component Every setting of Solitaire, each with its sentence. They are saved with the Horde. -->
<script lang="ts">
  import { useEditor } from "./editor.svelte";

  const editor = useEditor();
  const waived = $derived(
    String(editor.sheet.settings.waived_costs ?? "")
      .split("|")
      .filter(Boolean),
  );
  const waivable = $derived([...new Set([...(editor.review?.costly ?? []), ...waived])]);

  function waive(name: string, on: boolean) {
    editor.set("waived_costs", [...waived.filter((other) => other !== name), ...(on ? [name] : [])].join("|"));
  }

  function limit({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.reportValidity()) editor.set("recycle_limit", input.value ? input.valueAsNumber : null);
  }
</script>

<div class="settings">
  {#each editor.overview.settings as { key, label, choices, default: usual } (key)}
    {const value = $derived({ [key]: usual, ...editor.sheet.settings }[key])}
    {const meaning = $derived(choices.find((choice) => choice.value === value)?.meaning)}
    <fieldset aria-describedby="meaning-{key}" class={{ changed: value !== usual }}>
      <legend>{label}</legend>
      <div class="chips">
        {#if key === "waived_costs"}
          {#each waivable as name (name)}
            <label class="chip">
              <input
                class="unseen"
                type="checkbox"
                checked={waived.includes(name)}
                onchange={(event) => waive(name, event.currentTarget.checked)}
              />{name}
            </label>
          {/each}
        {:else}
          {#each choices as choice (choice.value)}
            <label class="chip" title={choice.meaning}>
              <input
                class="unseen"
                type="radio"
                name={key}
                checked={choice.value === value}
                onchange={() => editor.set(key, choice.value)}
              />{choice.label}
            </label>
          {/each}
        {/if}
        {#if key === "recycle_limit"}
          <input
            class="other"
            type="number"
            min="0"
            max="999"
            aria-label="Another number of recycles"
            placeholder="Other"
            value={meaning ? null : value}
            onchange={limit}
          />
        {/if}
      </div>
      <p id="meaning-{key}" class="soft small">
        {#if key !== "waived_costs"}
          {meaning ?? `After ${value} it idles.`}
        {:else if waivable.length}
          The Horde ignores the costs of the cards that you pick. Of other costs, it pays only those with no downside.
        {:else}
          The Horde can ignore the costs of cards that you pick here, but none of its cards has a cost.
        {/if}
      </p>
    </fieldset>
  {/each}
</div>

<style>
  .settings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-4) var(--space-5);
    padding: var(--space-1);
  }
  fieldset:has(.chip:nth-child(5)),
  fieldset:last-child {
    grid-column: 1 / -1;
  }
  .changed legend::after {
    content: " · changed";
    color: var(--gold);
    font-size: var(--text-s);
    font-weight: 500;
  }
  p {
    margin-top: 0.3rem;
  }
  .chips input.other {
    width: 6rem;
    min-height: 2rem;
    padding-block: 0;
    border-radius: 1.25rem;
  }
</style>
