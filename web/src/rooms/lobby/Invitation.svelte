<!-- @component The link and its QR code, or how to get one. -->
<script lang="ts">
  import type { RoomView } from "../../messages";
  import Dialog from "../../ui/Dialog.svelte";
  import CopyBox from "../CopyBox.svelte";

  let { view }: { view: RoomView } = $props();
  let hostCode = $state(false);
  // The link is part of each code's address, so that a browser never shows the code of an earlier network.
  const code = (name: string) => `/api/rooms/${view.id}/${name}.svg?for=${encodeURIComponent(view.link ?? "")}`;
</script>

<h2 class="heading">Invite friends</h2>
{#if view.link}
  <img src={code("qr")} alt="QR code of this room’s link" />
  <p class="middle">Scan this, or open the link.</p>
  <CopyBox label="This room’s link" text={view.link} />
  {#if view.host}
    <details class="small">
      <summary class="link">A friend cannot get in?</summary>
      <p class="soft">
        Unless the link is a public one, they must be on the same Wi-Fi as this computer, and not on its guest network.
      </p>
      <p class="soft">If Windows asks about its firewall, allow Python on <b>private networks</b>.</p>
    </details>
    <button class="link small" onclick={() => (hostCode = true)}>Host from your phone</button>
  {/if}
{:else}
  <p><b>Only this computer can reach Duelhall now.</b> Bots can play, but friends cannot get in yet.</p>
  <ol>
    <li>Stop Duelhall: press <kbd>Ctrl</kbd> <kbd>C</kbd> in its terminal.</li>
    <li>
      Start it again, shared:<code>duelhall serve --share</code>
      <span class="soft small">or, in a clone:</span><code>python run.py --share</code>
    </li>
    <li>If Windows asks about its firewall, allow <b>private networks</b>.</li>
  </ol>
  <p class="soft small">This room is saved. It comes back with a link and a QR code for everyone on your Wi-Fi.</p>
{/if}

{#if hostCode}
  <Dialog title="For your phone only" width="24rem" onclose={() => (hostCode = false)}>
    <div class="stack">
      <p class="problem">
        Whoever scans this becomes the host: they get your seat, the settings, and your decks and saved games.
      </p>
      <img src={code("host-qr")} alt="QR code that gives the host’s rights" style:--code="14rem" />
    </div>
  </Dialog>
{/if}

<style>
  img {
    flex: none;
    align-self: center;
    width: min(var(--code, 15rem), 100%);
    aspect-ratio: 1;
    border-radius: var(--radius);
    background: #fff;
    box-shadow:
      0 0 0 3px var(--gold),
      var(--shadow);
  }
  .middle {
    text-align: center;
  }
  .link {
    align-self: start;
    padding-block: var(--space-1);
    cursor: pointer;
  }
  details p {
    margin-top: var(--space-1);
  }
  ol {
    display: grid;
    gap: var(--space-3);
    padding-left: 1.3rem;
    list-style: decimal;
  }
  li::marker {
    color: var(--gold);
    font-weight: 700;
  }
  code {
    display: block;
    margin-block: var(--space-1);
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    background: #0b0d1e;
    font-size: var(--text-s);
    user-select: all;
  }
</style>
