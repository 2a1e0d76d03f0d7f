<!-- @component Whichever sheet is open over the mat. -->
<script lang="ts">
  import type { Standing, Take } from "../messages";
  import Inspector from "../table/Inspector.svelte";
  import Log from "../table/Log.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import AddSheet from "./AddSheet.svelte";
  import { HORDE, usePaper, YOU } from "./context.svelte";
  import LifePointsSheet from "./LifePointsSheet.svelte";
  import MenuSheet from "./MenuSheet.svelte";
  import MoreSheet from "./MoreSheet.svelte";
  import PileSheet from "./PileSheet.svelte";
  import StatsSheet from "./StatsSheet.svelte";
  import { LASTING } from "./words";

  let { standing }: { standing: Standing } = $props();
  const paper = usePaper();
  const { companion, game, asking } = paper;

  const { open } = $derived(paper);
  const tapped = $derived(game.pieces?.get(companion.selected[0] ?? ""));
  const studied = $derived(open?.name === "card" ? game.card(open.card) : undefined);
  const title = $derived.by(() => {
    if (open?.name === "add") return open.forHorde ? "A monster for the Horde" : "Add your monster";
    const titles = {
      lp: "Life Points",
      log: "The story so far",
      menu: "Paper companion",
      take: "Take it for how long?",
    };
    const many = companion.selected.length > 1 && `${companion.selected.length} monsters`;
    const monster = many || (game.card(tapped?.piece.card)?.name ?? "A face-down monster");
    return open && { ...titles, card: studied?.name, stats: monster, more: monster }[open.name];
  });

  function close() {
    [paper.open, asking.pile, companion.problem] = [null, null, ""];
  }
</script>

{#if open}
  {#key open.name}
    <Dialog title={title ?? ""} width="28rem" onclose={close}>
      <div class="stack">
        {#if open.name === "add"}
          <AddSheet zone={open.zone} forHorde={open.forHorde} />
        {:else if open.name === "stats" && tapped?.piece.monster}
          <StatsSheet now={tapped.piece.monster} />
        {:else if open.name === "take"}
          {#each Object.keys(LASTING) as Take["lasting"][] as lasting (lasting)}
            <button class="button" onclick={() => paper.report({ type: "take", lasting }, companion.selected)}>
              {LASTING[lasting]}
            </button>
          {/each}
        {:else if open.name === "more"}
          <MoreSheet own={tapped?.seat === YOU} />
        {:else if open.name === "lp"}
          <LifePointsSheet lp={standing.scene.view.seats[YOU]?.lp ?? 0} />
        {:else if open.name === "log"}
          <div class="story"><Log /></div>
        {:else if open.name === "menu"}
          <MenuSheet {standing} />
        {:else if open.name === "card" && studied}
          <Inspector card={studied} pieceId={open.piece} />
        {/if}
        {#if companion.problem && open.name !== "add"}<p class="problem" role="alert">{companion.problem}</p>{/if}
      </div>
    </Dialog>
  {/key}
{:else if asking.pile}
  {const { name } = $derived(asking.pile)}
  <Dialog title={name === "grave" ? "The Horde’s GY" : "Banished"} width="28rem" onclose={close}>
    <PileSheet
      pieces={standing.scene.view.seats[HORDE]?.[name] ?? []}
      reachable={name === "grave" && standing.cue?.names_a_card === false}
      onclose={close}
    />
  </Dialog>
{/if}

<style>
  .story {
    display: flex;
    flex-direction: column;
    height: 65dvh;
  }
</style>
