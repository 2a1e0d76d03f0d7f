<!-- @component Everything that opens over the table. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { fade } from "svelte/transition";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import CardMenu from "./CardMenu.svelte";
  import Complaint from "./Complaint.svelte";
  import { useSitting } from "./context.svelte";
  import FaultNotice from "./FaultNotice.svelte";
  import GameMenu from "./GameMenu.svelte";
  import Inspector from "./Inspector.svelte";
  import Log from "./Log.svelte";
  import OpenPile from "./OpenPile.svelte";
  import Tray from "./Tray.svelte";

  let { onleave, menu, isHost = true }: { onleave: () => void; menu?: Snippet; isHost?: boolean } = $props();
  const sitting = useSitting();
  const { game, asking } = sitting;
  const inspected = $derived(game.card(sitting.inspected?.card));
  const close = () => (sitting.sheet = null);

  const FLASH_MS = 4000;
  $effect(() => {
    if (!game.flash) return;
    const timer = setTimeout(() => (game.flash = null), FLASH_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if asking.menu}
  {#key asking.menu}<CardMenu piece={asking.menu} />{/key}
{/if}
{#if asking.prompt && asking.needsTray && !asking.folded}
  {#key asking.prompt}<Tray prompt={asking.prompt} />{/key}
{/if}
{#if asking.pile}<OpenPile {...asking.pile} />{/if}

{#if sitting.sheet === "menu"}
  <GameMenu {onleave}>{@render menu?.()}</GameMenu>
{:else if sitting.sheet === "complaint"}
  <Complaint />
{:else if sitting.sheet === "log"}
  <Dialog title="The story so far" onclose={close}><div class="story"><Log /></div></Dialog>
{:else if sitting.sheet === "inspector" && inspected}
  <Dialog title={inspected.name} width="24rem" onclose={close}>
    <Inspector card={inspected} pieceId={sitting.inspected?.piece} />
  </Dialog>
{/if}

{#if !game.online}
  <p class="notice" role="alert">
    Lost touch with Duelhall. Your game is saved, and carries on as soon as Duelhall is running again.
  </p>
{:else if game.flash}
  <p class="notice flash" role="alert" out:fade>{game.flash.words}</p>
{:else if game.fault && !game.notice}
  <FaultNotice
    fault={game.fault}
    {isHost}
    onassist={game.seated ? () => game.command("assist") : null}
    onclose={() => (game.fault = null)}
  />
{:else if game.notice}
  <p class="notice" role="alert">
    {game.notice}
    <button class="button square quiet" aria-label="Dismiss" onclick={() => (game.notice = null)}>
      <Icon name="close" />
    </button>
  </p>
{/if}

<style>
  .story {
    display: flex;
    height: 65dvh;
  }
  .notice {
    position: fixed;
    top: 4rem;
    left: 50%;
    z-index: 40;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: max-content;
    max-width: min(36rem, 94vw);
    padding: var(--space-2) var(--space-4);
    translate: -50%;
    border: 2px solid var(--horde);
    border-radius: var(--radius);
    background: #2a0f18;
    box-shadow: 0 0.5rem 2rem #000;
  }
  .flash {
    pointer-events: none;
  }
</style>
