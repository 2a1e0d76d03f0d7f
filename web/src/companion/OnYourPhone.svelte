<!-- @component How to get from the computer that runs Duelhall to the phone beside the cards. -->
<script lang="ts">
  import { http, reply } from "../http";

  const visitor = reply(http.GET("/api/visitor")).catch(() => null);
</script>

{#await visitor then known}
  <section class="panel stack">
    <h2 class="heading">Use it on your phone</h2>
    {#if known?.shared}
      <details>
        <summary class="link">Show the code</summary>
        <p class="soft small">Scan it, then tap Paper companion. Keep it to yourself: whoever scans it is the host.</p>
        <img src="/api/companion/phone.svg" alt="QR code that gives the host’s rights" />
      </details>
    {:else}
      <p class="soft">
        Start Duelhall with <code>duelhall serve --share</code>, and a code for a phone on your Wi-Fi appears here.
      </p>
    {/if}
  </section>
{/await}

<style>
  section {
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
  }
  code {
    color: var(--text);
  }
  img {
    width: 13rem;
    margin-top: var(--space-2);
    border-radius: var(--radius);
  }
</style>
