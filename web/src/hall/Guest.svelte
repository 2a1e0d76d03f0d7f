<!-- @component What a visitor sees who has neither the host's rights nor a room's link. -->
<script lang="ts">
  import NoticePage from "../ui/NoticePage.svelte";
</script>

<NoticePage>
  <h1 class="title">This is someone’s table</h1>
  <p class="soft">To join a game, ask the host for the room’s link, or scan its QR code.</p>
  <p class="soft small">If you are the host, open the address that Duelhall printed when it started.</p>
</NoticePage>
