<!-- @component What has been deleted, each with the way back. -->
<script lang="ts" generics="Item extends { name: string }">
  import { reasonOf } from "../http";
  import Sure from "./Sure.svelte";
  import Dialog from "./Dialog.svelte";
  import { tellOtherTabs } from "./tabs.svelte";

  interface Props {
    title: string;
    items: Item[];
    about: (item: Item) => string;
    restore: (item: Item) => Promise<unknown>;
    erase: (item: Item) => Promise<unknown>;
    onchange: () => Promise<unknown>;
  }
  let { title, items, about, restore, erase, onchange }: Props = $props();
  let open = $state(false);
  let problem = $state("");

  $effect(() => {
    if (!items.length && !problem) open = false;
  });

  async function attempt(work: Promise<unknown>) {
    problem = "";
    await work.finally(onchange).then(tellOtherTabs, (error) => (problem = reasonOf(error)));
  }
</script>

{#if items.length}<button class="link small" onclick={() => (open = true)}>{title} ({items.length})</button>{/if}

{#if open}
  <Dialog {title} onclose={() => ([open, problem] = [false, ""])}>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <ul>
      {#each items as item (item)}
        <li>
          <p><b>{item.name}</b><span class="soft small">{about(item)}</span></p>
          <button class="button" onclick={() => attempt(restore(item))}>Bring it back</button>
          <Sure look="link small" label="Erase" question="For good?" onsure={() => attempt(erase(item))} />
        </li>
      {/each}
    </ul>
  </Dialog>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 4.5rem;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-2);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li p {
    display: grid;
    overflow-wrap: anywhere;
  }
</style>
