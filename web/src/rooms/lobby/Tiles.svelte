<!-- @component A few things to choose between, each with its sentence. Guests see only the chosen one. -->
<script lang="ts" generics="Id extends string">
  import type { Snippet } from "svelte";
  import Icon from "../../ui/Icon.svelte";
  import { useRoom } from "../room.svelte";

  interface Props {
    label: string;
    value: Id | undefined;
    choices: { id: Id; name: string; blurb: string }[];
    onchange: (id: Id) => void;
    children?: Snippet;
  }
  let { label, value, choices, onchange, children }: Props = $props();
  const room = useRoom();
  const group = $props.id();
  const chosen = $derived(choices.find((choice) => choice.id === value));
</script>

{#if room.view?.host}
  <div class="room-tiles" role="radiogroup" aria-label={label}>
    {#key room.setbacks}
      {#each choices as { id, name, blurb } (id)}
        <label class="tile worded">
          <input class="unseen" type="radio" name={group} checked={id === value} onchange={() => onchange(id)} />
          <b>{name}</b>
          <span class="soft small">{blurb}</span>
          <span class="medal"><Icon name="check" /></span>
        </label>
      {/each}
    {/key}
    {@render children?.()}
  </div>
{:else if chosen}
  <p><b>{chosen.name}.</b> <span class="soft">{chosen.blurb}</span></p>
{/if}
