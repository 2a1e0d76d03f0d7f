<!-- @component The cube to draft or deal from, and what became of its list. -->
<script lang="ts">
  import { http, reasonOf, reply, upload } from "../../http";
  import { count } from "../../card/facts";
  import type { CubeChoice, RoomView } from "../../messages";
  import Icon from "../../ui/Icon.svelte";
  import BringList from "../BringList.svelte";
  import { useRoom } from "../room.svelte";
  import Sure from "../../ui/Sure.svelte";
  import Assisted from "./Assisted.svelte";
  import Tiles from "./Tiles.svelte";

  let { view, cubes }: { view: RoomView; cubes: CubeChoice[] } = $props();
  const room = useRoom();
  let bringing = $state(false);
  const cube = $derived(view.cube);
  // A guest is told of no cube of the host's but the chosen one.
  const offered = $derived(cube && !cubes.some(({ id }) => id === cube.id) ? [...cubes, cube] : cubes);

  async function bring(name: string, bytes: Blob) {
    const brought = await reply(http.POST("/api/cubes", { ...upload(bytes), params: { query: { name } } }));
    await room.loadOptions();
    room.configure({ cube: brought.id });
  }

  async function remove(id: string) {
    room.configure({ cube: "" });
    await http
      .DELETE("/api/cubes/{cube_id}", { params: { path: { cube_id: id } } })
      .catch((error) => (room.notice = reasonOf(error)));
    await room.loadOptions();
  }
</script>

<h2 class="heading">The cube</h2>
<Tiles
  label="The cube"
  value={cube?.id}
  choices={offered.map(({ id, name, blurb, size }) => ({ id, name, blurb: `${count(size, "card")}. ${blurb}` }))}
  onchange={(id) => room.configure({ cube: id })}
>
  <button class="tile bring" onclick={() => (bringing = true)}>
    <Icon name="plus" /><b>Bring a cube</b><span class="soft small">Any deck file, or CSV</span>
  </button>
</Tiles>
{#if cube}
  <div class="facts small" role="group" aria-label="About this cube">
    {#if cube.size}{#key `${cube.id} ${cube.size}`}<Assisted room={view.id} />{/key}{/if}
    {#if cube.left_out}<p>{cube.left_out}</p>{/if}
    {#if cube.needs_store && view.host}
      <p class="problem">
        This cube needs the card list. <a href="#/cards">Download it</a>, then come back to this room.
      </p>
    {/if}
    {#if cube.problems.length}
      <details>
        <summary class="link">{count(cube.problems.length, "note")} on its list</summary>
        <ul class="soft">
          {#each cube.problems as problem, index (index)}<li>{problem}</li>{/each}
        </ul>
      </details>
    {/if}
    {#if view.host && !cube.built_in}
      <Sure look="link" label="Delete this cube" question="Really delete it?" onsure={() => remove(cube.id)} />
    {/if}
  </div>
{/if}

{#if bringing}<BringList thing="cube" onlist={bring} onclose={() => (bringing = false)} />{/if}

<style>
  .facts {
    display: grid;
    justify-items: start;
    gap: var(--space-1);
    overflow-wrap: anywhere;
  }
  .facts :global(i) {
    color: var(--gold);
  }
  .tile.bring {
    min-height: 0;
  }
  .tile.bring :global(svg) {
    margin: 0;
    font-size: 1.1rem;
  }
  summary {
    cursor: pointer;
  }
</style>
