<!-- @component Every list there is to open, and the ways to start another. -->
<script lang="ts">
  import { reasonOf } from "../http";
  import { count, tintOf } from "../card/facts";
  import Picture from "../card/Picture.svelte";
  import "../hall/tiles.css";
  import Icon from "../ui/Icon.svelte";
  import Logo from "../ui/Logo.svelte";
  import { whenAnotherTabSaves } from "../ui/tabs.svelte";
  import { builder } from "./api";
  import DeletedLists from "./DeletedLists.svelte";
  import type { ListUse, BuilderOverview } from "../messages";
  import { TITLES } from "./words";

  let { overview }: { overview: BuilderOverview } = $props();
  let shown = $derived(overview);
  const items = $derived(shown.items);
  let link = $state("");
  let problem = $state("");

  const SHELVES: [ListUse, string, string][] = [
    ["horde", "Hordes", "Turn the dials, or pick each card"],
    ["deck", "Decks", "With advice for Solitaire"],
    ["cube", "Cubes", "The cards of a SCRY draft"],
    ["collection", "Collections", "The cards that you own"],
  ];

  function follow(event: SubmitEvent) {
    event.preventDefault();
    const path = /(?:duelhall:(?=horde)|#\/builder\/)(\w+\/\w+\/.+)/is.exec(link)?.[1];
    const deck = /ydke:\/\/(.+)/is.exec(link)?.[1];
    if (deck) location.hash = `#/builder/deck/ydke/${encodeURIComponent(deck)}`;
    else if (path) location.hash = `#/builder/${path.replace(/[\s>]/g, "")}`;
    else problem = "That is not a shared link. One starts with duelhall:horde/ or ydke://, or has #/builder/ in it.";
  }

  const fail = (error: unknown) => (problem = reasonOf(error));
  const refresh = () => builder.overview().then((now) => (shown = now), fail);
  const discard = (id: string) => builder.delete(id).then(refresh, fail);
  whenAnotherTabSaves(refresh);
</script>

<div class="builder shelf">
  <header><Logo /><a href="#/">Back to the hall</a></header>
  <main class="panel stack">
    <div class="top">
      <h1 class="title">Builder</h1>
      <DeletedLists items={shown.deleted} onchange={refresh} />
      <form onsubmit={follow}>
        <input aria-label="A shared link" placeholder="Paste a friend’s link" bind:value={link} />
        <button class="button" disabled={!link.trim()}>Open</button>
      </form>
    </div>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#each items.filter((item) => item.fault) as item (item.id)}
      <p class="problem">{item.fault} <button class="link" onclick={() => discard(item.id)}>Delete it</button></p>
    {/each}
    {#each SHELVES as [use, title, hint] (use)}
      <h2 class="heading">{title}</h2>
      <div class="tiles">
        <a class="tile bring" href="#/builder/{use}/new">
          <Icon name="plus" /><b>New {TITLES[use]}</b><span class="soft small">{hint}</span>
        </a>
        {#each items.filter((item) => item.use === use && !item.fault) as item (item.id)}
          <a class="tile" href="#/builder/{use}/{item.id}">
            <span class="cover card-art" data-attribute={item.cover ? tintOf(item.cover) : "spell"}>
              {#if item.cover}<Picture card={item.cover} />{/if}
              {#if !item.built_in}<span class="pill">Yours</span>{/if}
            </span>
            <span class="caption">
              <b>{item.name}</b><span class="soft small">{item.blurb || count(item.size, "card")}</span>
            </span>
          </a>
        {/each}
      </div>
    {/each}
  </main>
</div>

<style>
  .shelf {
    --text-hero: 2.2rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    max-width: 88rem;
    margin: auto;
    padding: var(--space-3) clamp(0.5rem, 2vw, 1.5rem) var(--space-4);
  }
  header,
  .top,
  form {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }
  .top {
    flex-wrap: wrap;
  }
  h1 {
    margin-right: auto;
  }
  form {
    flex: 0 1 26rem;
  }
  input {
    flex: 1;
    min-width: 0;
  }
  main {
    padding: clamp(0.75rem, 3vw, 1.5rem);
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(11rem, 40vw), 1fr));
    gap: var(--space-3);
    margin-bottom: var(--space-3);
  }
  .tile {
    color: inherit;
    text-decoration: none;
  }
  .bring {
    text-align: center;
  }
  .cover {
    container-type: size;
    display: block;
    flex: none;
    height: 5.5rem;
    border-radius: 0.6rem 0.6rem 0 0;
    box-shadow: none;
  }
  .pill {
    position: absolute;
    top: 0.4rem;
    left: 0.4rem;
  }
  .caption {
    display: grid;
    padding: 0.35rem 0.65rem 0.45rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
</style>
